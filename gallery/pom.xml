<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>breadth</groupId>
    <artifactId>breadth-parent</artifactId>
    <version>${revision}</version>
  </parent>
  <artifactId>breadth-gallery</artifactId>
  <description>Puzzles of one file each. The command compiles them itself; this is for lint and IDEs.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <errorprone>-Xplugin:ErrorProne -Xep:DefaultPackage:OFF</errorprone>
  </properties>

  <dependencies>
    <dependency>
      <groupId>breadth</groupId>
      <artifactId>breadth-puzzle</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>.</sourceDirectory>
  </build>

  <profiles>
    <profile>
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <configuration>
              <java>
                <includes>
                  <include>*.java</include>
                </includes>
              </java>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
