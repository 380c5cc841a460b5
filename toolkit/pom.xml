<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>breadth</groupId>
    <artifactId>breadth-parent</artifactId>
    <version>${revision}</version>
  </parent>
  <artifactId>breadth-toolkit</artifactId>
  <description>All that is derived from a puzzle's rules. Internal.</description>

  <dependencies>
    <dependency>
      <groupId>breadth</groupId>
      <artifactId>breadth-puzzle</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>breadth</groupId>
      <artifactId>breadth-disk</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <version>9.9.1</version>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.22.0</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>2.21.4</version>
    </dependency>
  </dependencies>
</project>
