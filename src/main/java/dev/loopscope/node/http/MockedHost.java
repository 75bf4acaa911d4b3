package dev.loopscope.node.http;

import dev.loopscope.js.JsValue;
import dev.loopscope.js.Realm;
import dev.loopscope.js.meter.Site;
import dev.loopscope.loop.World;
import dev.loopscope.node.NodeScope;
import dev.loopscope.node.net.Dialer;
import dev.loopscope.node.tcp.Endpoint;
import dev.loopscope.node.tcp.Sender;
import dev.loopscope.node.wire.Head;
import dev.loopscope.node.wire.HttpParser;
import dev.loopscope.node.wire.ParseError;
import dev.loopscope.node.wire.StatusCodes;
import dev.loopscope.node.wire.Syntax;
import dev.loopscope.web.Unsupported;
import dev.loopscope.web.fetch.Network;
import dev.loopscope.web.resources.Resource;
import dev.loopscope.web.resources.Resources;
import dev.loopscope.web.url.Url;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A server outside the program, which answers an agent's requests from the scenario's {@code network}. */
final class MockedHost implements Dialer.Outside {
    private final World world = NodeScope.current().world();
    private final String origin;

    MockedHost(String origin) {
        this.origin = origin;
    }

    /** Lets the mocks answer the connection that those options ask for. */
    static void allow(String scheme, JsValue options) {
        String host = RequestSetup.or(options.get("host"), "localhost").toText();
        Dialer.OUTSIDE.put(
                options,
                new MockedHost(
                        scheme + "://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + options.get("port")));
    }

    /** A key that is only a path matches on any host. */
    @Override
    public boolean standsIn() {
        Url own = Url.parse(origin);
        return own != null
                && world.scenario().network().keySet().stream()
                        .map(Url::parse)
                        .anyMatch(key -> key == null || key.isSameOrigin(own));
    }

    @Override
    public void accept(Endpoint endpoint) {
        endpoint.setOwner(new Connection(endpoint));
    }

    private final class Connection implements Endpoint.Owner, HttpParser.Listener {
        private final Endpoint endpoint;
        private final Sender sender;
        private final HttpParser parser = new HttpParser(true, true, Integer.MAX_VALUE, this);
        private @Nullable Head request;
        private long busyUntilPs;

        Connection(Endpoint endpoint) {
            this.endpoint = endpoint;
            this.sender = new Sender(endpoint);
        }

        @Override
        public void changed() {
            sender.flush();
            try {
                if (endpoint.hasBytes()) {
                    parser.execute(endpoint.read(Integer.MAX_VALUE));
                } else if (endpoint.hasEnded()) {
                    after(0, endpoint::close);
                }
            } catch (ParseError error) {
                after(0, endpoint::close);
            }
        }

        @Override
        public HttpParser.Next head(Head head) {
            request = head;
            if (head.upgrades()) {
                Unsupported.note(NodeScope.current(), "an HTTP upgrade or tunnel to another machine");
            } else if (head.field("expect") != null) {
                after(0, () -> sender.send(Syntax.message("HTTP/1.1 100 Continue", List.of(), new byte[0])));
            }
            return HttpParser.Next.BODY;
        }

        @Override
        public void body(byte[] bytes) {}

        @Override
        public void completed(List<String> trailers) {
            Head head = Objects.requireNonNull(request);
            Url url = Url.parse(head.target().startsWith("/") ? origin + head.target() : head.target());
            Resource answer = url == null
                    ? null
                    : Resources.of(world)
                            .loadOnce(
                                    String.valueOf(head.method()),
                                    url,
                                    url.scheme() + ".request",
                                    Site.locationOf(Realm.current().meter().site()));
            if (answer == null || answer.failed()) {
                after(answer == null ? 0 : answer.delayPs(), endpoint::close);
                return;
            }
            byte[] bytes = render(head, answer);
            after(answer.delayPs(), () -> {
                sender.send(bytes);
                if (!head.keepsAlive()) {
                    sender.close();
                }
            });
        }

        /** Answers keep the order of their requests. */
        private void after(long delayPs, Runnable step) {
            busyUntilPs = Math.max(busyUntilPs, world.now() + Network.LATENCY_PS + delayPs);
            world.at(busyUntilPs, step);
        }
    }

    private static byte[] render(Head request, Resource answer) {
        boolean bodiless = answer.status() == 204 || answer.status() == 304;
        List<Map.Entry<String, String>> fields =
                new ArrayList<>(answer.headers().entrySet());
        fields.removeIf(field -> List.of("content-length", "transfer-encoding", "content-encoding", "connection")
                .contains(field.getKey().toLowerCase(Locale.ROOT)));
        if (!bodiless) {
            fields.add(Map.entry("Content-Length", Integer.toString(answer.bytes().length)));
        }
        fields.add(Map.entry("Connection", request.keepsAlive() ? "keep-alive" : "close"));
        return Syntax.message(
                "HTTP/1.1 " + answer.status() + " " + StatusCodes.PHRASES.getOrDefault(answer.status(), ""),
                fields,
                bodiless || "HEAD".equals(request.method()) ? new byte[0] : answer.bytes());
    }
}
