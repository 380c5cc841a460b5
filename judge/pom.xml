<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>breadth</groupId>
    <artifactId>breadth-parent</artifactId>
    <version>${revision}</version>
  </parent>
  <artifactId>breadth-judge</artifactId>
  <description>Other people's programs and judging systems. Internal.</description>

  <dependencies>
    <dependency>
      <groupId>breadth</groupId>
      <artifactId>breadth-toolkit</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
