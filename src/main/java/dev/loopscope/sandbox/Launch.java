package dev.loopscope.sandbox;

/** One way to start a worker JVM. */
record Launch(Jdk jdk, boolean compiles) {}
