package dev.loopscope.node;

/** An open handle's claim on the loop, which {@code ref} and {@code unref} switch. */
public final class Hold {
    private final NodeAgent agent;
    private boolean held;
    private boolean released;

    public Hold(NodeAgent agent) {
        this.agent = agent;
    }

    public void set(boolean holdsLoop) {
        if (!released && holdsLoop != held) {
            held = holdsLoop;
            agent.holds += holdsLoop ? 1 : -1;
        }
    }

    /** The handle is closed, and can never hold the loop again. */
    public void release() {
        set(false);
        released = true;
    }

    public boolean isHeld() {
        return held;
    }
}
