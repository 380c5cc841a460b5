@echo off
rem Runs Breadth from wherever this folder is. BREADTH_OPTS holds extra JVM options, such as -Xmx8g.
rem A tested program inherits every variable, so stress removes those that are set here.
setlocal
set "BREADTH_JAVA=java"
if exist "%JAVA_HOME%\bin\java.exe" set "BREADTH_JAVA=%JAVA_HOME%\bin\java.exe"
set "BREADTH_STRICT="
if defined BREADTH_OPTS set "BREADTH_STRICT=-XX:-IgnoreUnrecognizedVMOptions"
rem --memory-limit sizes the heap, with 64 MB more for the input and the compiler.
set "BREADTH_HEAP="
call :heap %*
"%BREADTH_JAVA%" "@%~dp0..\lib\jvm.options" "-Dbreadth.launcher=%~f0" -Dbreadth.wrong=101 %BREADTH_HEAP% %BREADTH_STRICT% %BREADTH_OPTS% -cp "%~dp0..\lib\breadth.jar" breadth.cli.Main %*

rem A Java that cannot start ends with status 1, so Breadth says "wrong" with 101.
if %ERRORLEVEL% equ 101 exit /b 1
if %ERRORLEVEL% neq 1 exit /b %ERRORLEVEL%
echo breadth: Java failed. It must be 17 or later, with sound options and enough memory. 1>&2
rem A testlib judge takes status 2 for the contestant's fault.
for %%A in (%*) do if "%%~A"=="testlib" exit /b 3
exit /b 2

:heap
if "%~1"=="" exit /b
if "%~1"=="--" exit /b
if not "%~1"=="--memory-limit" (shift & goto heap)
rem A leading zero would be read as octal. Breadth itself refuses any other mistake.
for /f "tokens=* delims=+0" %%N in ("%~2") do set "BREADTH_HEAP=%%N"
set /a "BREADTH_HEAP+=64" 2>nul
set "BREADTH_HEAP=-XX:ErgoHeapSizeLimit=%BREADTH_HEAP%m"
exit /b
