package dev.loopscope.node.dns;

import dev.loopscope.loop.World;
import dev.loopscope.node.NodeScope;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.url.Url;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/** The names that a run can resolve: the machine's own, and the hosts that the scenario's {@code network} mentions. */
final class Hosts {
    record Address(String text, int family) {}

    static final World.Shared<Hosts> OF_RUN = new World.Shared<>(Hosts::new);

    /** These are set aside never to exist, and neither does a name with a space. */
    private static final Pattern UNRESOLVABLE = Pattern.compile("(.*\\.)?(invalid|test|example)|.*[\\s*].*");

    private final List<String> mocked;

    /** A key that is only a path answers on any host. */
    private final boolean mocksAll;

    private Hosts(World world) {
        mocksAll = world.scenario().network().keySet().stream().anyMatch(key -> Url.parse(key) == null);
        mocked = world.scenario().network().keySet().stream()
                .map(Url::parse)
                .filter(Objects::nonNull)
                .map(Url::host)
                .distinct()
                .sorted()
                .toList();
    }

    /** Empty if there is none of that family, where 0 means any. A name that the real DNS might know is reported. */
    List<Address> resolve(String host, int family) {
        String name = host.toLowerCase(Locale.ROOT).replaceFirst("\\.$", "");
        int index = mocked.indexOf(name);
        if (name.equals("localhost") || name.equals("loopscope")) {
            return List.of(family == 6 ? new Address("::1", 6) : new Address("127.0.0.1", 4));
        } else if (index >= 0 || (mocksAll && !UNRESOLVABLE.matcher(name).matches())) {
            // From the ranges that are kept for documentation.
            int last = Math.floorMod(index, 254) + 1;
            return List.of(family == 6 ? new Address("2001:db8::" + last, 6) : new Address("203.0.113." + last, 4));
        } else if (!UNRESOLVABLE.matcher(name).matches()) {
            Unsupported.note(NodeScope.current(), "dns.lookup of a host that the scenario's network does not name");
        }
        return List.of();
    }
}
