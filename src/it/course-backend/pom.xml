<?xml version="1.0" encoding="UTF-8"?>
<!-- Two small applications that use the installed library. .ci/run builds and runs them outside the checkout. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>course</groupId>
  <artifactId>course-backend</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <modules>
    <module>plain</module>
    <module>boot</module>
  </modules>
</project>
