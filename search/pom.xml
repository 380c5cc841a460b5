<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>breadth</groupId>
    <artifactId>breadth-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>breadth-search</artifactId>
  <description>The library: exact shortest routes in any state space.</description>
</project>
