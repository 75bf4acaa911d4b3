package dev.loopscope.differential;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A connection to Chromium by its <a href="https://chromedevtools.github.io/devtools-protocol/">own protocol</a>. */
final class DevTools implements WebSocket.Listener {

    private static final int TIME_LIMIT_SECONDS = 300;

    private final Map<Integer, CompletableFuture<JsonNode>> unanswered = new ConcurrentHashMap<>();
    private final StringBuilder incoming = new StringBuilder();
    private final WebSocket socket;
    private volatile Consumer<JsonNode> events = event -> {};
    private int lastId;

    DevTools(URI address) {
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(address, this)
                .join();
    }

    void onEvent(Consumer<JsonNode> listener) {
        events = listener;
    }

    /** The session is null for a command to the browser itself. */
    JsonNode call(String session, String method, Map<String, ?> parameters) {
        return send(session, method, parameters)
                .orTimeout(TIME_LIMIT_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    /** Evaluates it in that session's page, and waits if it is a promise. */
    JsonNode valueOf(String session, String expression) {
        return call(
                        session,
                        "Runtime.evaluate",
                        Map.of("expression", expression, "awaitPromise", true, "returnByValue", true))
                .requiredAt("/result/value");
    }

    /** Does not wait for the answer, as a user's hand does not wait for a busy page. */
    void post(String session, String method, Map<String, ?> parameters) {
        var unused = send(session, method, parameters);
    }

    private synchronized CompletableFuture<JsonNode> send(String session, String method, Map<String, ?> parameters) {
        Map<String, Object> command = new HashMap<>(Map.of("id", ++lastId, "method", method, "params", parameters));
        if (session != null) {
            command.put("sessionId", session);
        }
        CompletableFuture<JsonNode> answer = new CompletableFuture<>();
        unanswered.put(lastId, answer);
        socket.sendText(JsonMapper.shared().writeValueAsString(command), true).join();
        return answer;
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        incoming.append(part);
        if (last) {
            JsonNode message = JsonMapper.shared().readTree(incoming.toString());
            incoming.setLength(0);
            CompletableFuture<JsonNode> answer =
                    unanswered.remove(message.path("id").asInt(0));
            if (answer == null) {
                events.accept(message);
            } else if (message.has("error")) {
                answer.completeExceptionally(new IllegalStateException(message.toString()));
            } else {
                answer.complete(message.path("result"));
            }
        }
        from.request(1);
        return null;
    }
}
