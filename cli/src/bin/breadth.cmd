@echo off
rem Runs Breadth from wherever this folder is. BREADTH_OPTS holds extra JVM options, such as -Xmx8g.
setlocal
set "LIB=%~dp0..\lib"
set "JAVA=java"
if exist "%JAVA_HOME%\bin\java.exe" set "JAVA=%JAVA_HOME%\bin\java.exe"
"%JAVA%" "@%LIB%\jvm.options" %BREADTH_OPTS% -cp "%LIB%\breadth.jar" breadth.cli.Main %*
exit /b %ERRORLEVEL%
