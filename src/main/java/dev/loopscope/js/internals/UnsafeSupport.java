package dev.loopscope.js.internals;

/**
 * Whether this JVM still has {@code sun.misc.Unsafe}, whose methods the JDK is removing in steps: first they throw, and
 * then they go. Loopscope uses it only for speed.
 */
public final class UnsafeSupport {
    public static final boolean AVAILABLE = probe();

    private UnsafeSupport() {}

    private static boolean probe() {
        try {
            UnsafeAccess.put(new Object[1], UnsafeAccess.offsetOfElement(0), "");
            return true;
        } catch (LinkageError | IllegalStateException gone) {
            return false;
        }
    }
}
