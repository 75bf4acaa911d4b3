package dev.loopscope.node.http;

/** Takes the body of an answer to {@code fetch}, piece by piece. */
interface BodySink {
    void write(byte[] bytes);

    void end();
}
