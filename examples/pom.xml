<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>breadth</groupId>
    <artifactId>breadth-parent</artifactId>
    <version>${revision}</version>
  </parent>
  <artifactId>breadth-examples</artifactId>
  <description>Short programs that use the library as an outsider would.</description>

  <dependencies>
    <dependency>
      <groupId>breadth</groupId>
      <artifactId>breadth-disk</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
