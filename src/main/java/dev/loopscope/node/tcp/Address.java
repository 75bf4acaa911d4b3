package dev.loopscope.node.tcp;

import java.util.regex.Pattern;

/**
 * An IP address and a port, or the path of a Unix socket.
 *
 * @param port {@link #NO_PORT} for a path
 */
public record Address(String host, int port) {
    public static final int NO_PORT = -1;
    public static final String LOOPBACK_V4 = "127.0.0.1";
    public static final String LOOPBACK_V6 = "::1";
    public static final String ANY_V4 = "0.0.0.0";
    public static final String ANY_V6 = "::";

    private static final String MAPPED = "::ffff:";
    private static final Pattern ZEROS = Pattern.compile("[0:]+");
    private static final Pattern ONE = Pattern.compile("[0:]+:0*1");

    /** Writes the IPv6 addresses of this machine in their short forms. */
    public static Address of(String ip, int port) {
        boolean v6 = ip.contains(":");
        return new Address(
                v6 && ZEROS.matcher(ip).matches()
                        ? ANY_V6
                        : v6 && ONE.matcher(ip).matches() ? LOOPBACK_V6 : ip,
                port);
    }

    public static Address ofPath(String path) {
        return new Address(path, NO_PORT);
    }

    public boolean isPath() {
        return port == NO_PORT;
    }

    public boolean isV6() {
        return !isPath() && host.contains(":");
    }

    public String family() {
        return isV6() ? "IPv6" : "IPv4";
    }

    /** True for an address of the simulated machine, which has only its loopback interface. */
    public boolean isLocal() {
        return isPath() || isWildcard() || unmapped().host.startsWith("127.") || host.equals(LOOPBACK_V6);
    }

    boolean isWildcard() {
        return host.equals(ANY_V4) || host.equals(ANY_V6);
    }

    /** Where a connection to it really goes. */
    Address destination() {
        return isWildcard() ? new Address(isV6() ? LOOPBACK_V6 : LOOPBACK_V4, port) : unmapped();
    }

    /** As a socket of that other address's family shows it. */
    Address seenFrom(Address other) {
        return other.isV6() && !isV6() ? new Address(MAPPED + host, port) : this;
    }

    private Address unmapped() {
        return host.startsWith(MAPPED) && host.contains(".")
                ? new Address(host.substring(MAPPED.length()), port)
                : this;
    }
}
