package dev.loopscope.rig;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopscope.protocol.Json;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/**
 * One HTTP connection to a port on loopback. It sends exactly what it is given and never retries, which the JDK's
 * clients do not, and it leaves a benchmark's cores to the service.
 */
public final class Http implements AutoCloseable {
    public static final String JSON = "Content-Type: application/json";

    private final int port;
    private Socket socket;
    private InputStream in;

    public record Answer(int status, Map<String, String> headers, String body) {
        public JsonNode json() {
            return Json.MAPPER.readTree(body);
        }

        public String text(String pointer) {
            return json().at(pointer).asString("");
        }

        public List<String> console() {
            return json().path("console")
                    .valueStream()
                    .map(entry -> entry.path("text").asString())
                    .toList();
        }
    }

    public Http(int port) {
        this.port = port;
    }

    public Answer get(String path, String... headers) {
        return send("GET", path, new byte[0], headers);
    }

    public Answer delete(String path, String... headers) {
        return send("DELETE", path, new byte[0], headers);
    }

    public Answer post(String path, String body, String... headers) {
        return send("POST", path, body.getBytes(UTF_8), headers);
    }

    public Answer run(String script, String... headers) {
        return post("/api/v1/runs", scenarioOf(script), headers);
    }

    public static String scenarioOf(String script) {
        return Json.MAPPER.writeValueAsString(Map.of("script", script));
    }

    public Answer send(String method, String path, byte[] body, String... headers) {
        try {
            write(method, path, body, headers);
            return read();
        } catch (IOException e) {
            disconnect();
            throw new UncheckedIOException(e);
        }
    }

    /** Sends a request and does not wait for its answer. */
    public void write(String method, String path, byte[] body, String... headers) throws IOException {
        if (socket == null) {
            socket = new Socket(InetAddress.getLoopbackAddress(), port);
            socket.setTcpNoDelay(true);
            socket.setSoTimeout(240_000);
            in = new BufferedInputStream(socket.getInputStream());
        }
        StringBuilder head = new StringBuilder(method + " " + path + " HTTP/1.1\r\n");
        for (String header : headers) {
            head.append(header).append("\r\n");
        }
        if (head.indexOf("\nHost:") < 0) {
            head.append("Host: 127.0.0.1:").append(port).append("\r\n");
        }
        if (head.indexOf("\nTransfer-Encoding:") < 0) {
            head.append("Content-Length: ").append(body.length).append("\r\n");
        }
        ByteArrayOutputStream request = new ByteArrayOutputStream();
        request.writeBytes((head + "\r\n").getBytes(ISO_8859_1));
        request.writeBytes(body);
        request.writeTo(socket.getOutputStream());
    }

    /** Waits until the answer begins, and leaves the rest of it unread. */
    public void awaitFirstByte() throws IOException {
        if (in.read() < 0) {
            throw new EOFException("The server closed the connection");
        }
    }

    @Override
    public void close() {
        disconnect();
    }

    /** Hangs up. The next request connects again. */
    public void disconnect() {
        try {
            if (socket != null) {
                socket.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            socket = null;
        }
    }

    private Answer read() throws IOException {
        int status = Integer.parseInt(line().substring(9, 12));
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String line = line(); !line.isEmpty(); line = line()) {
            int colon = line.indexOf(':');
            headers.put(line.substring(0, colon), line.substring(colon + 1).strip());
        }
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        if (headers.containsKey("Transfer-Encoding")) {
            int size;
            do {
                size = Integer.parseInt(line(), 16);
                body.writeBytes(in.readNBytes(size));
                line();
            } while (size > 0);
        } else {
            body.writeBytes(in.readNBytes(Integer.parseInt(headers.getOrDefault("Content-Length", "0"))));
        }
        if ("close".equals(headers.get("Connection"))) {
            disconnect();
        }
        return new Answer(status, headers, body.toString(UTF_8));
    }

    private String line() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = in.read(); next != '\n'; next = in.read()) {
            if (next < 0) {
                throw new EOFException("The server closed the connection");
            }
            line.append((char) next);
        }
        return line.toString().strip();
    }
}
