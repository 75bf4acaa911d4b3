package dev.loopscope.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.TestService;
import dev.loopscope.service.http.HeapBudget;
import dev.loopscope.service.http.HeapShare;
import jakarta.servlet.ServletRequest;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class LargeBodiesTest {
    private static final String LARGE = "1" + " ".repeat(60_000);

    @AutoClose
    private static final TestService SERVICE = new TestService(
            "loopscope.max-bodies-size=100KB",
            "loopscope.max-uploads-size=2MB",
            "loopscope.upload-timeout=2s",
            "server.tomcat.connection-timeout=3s",
            "loopscope.sandbox.queue-timeout=1s");

    @AutoClose
    private final Http http = SERVICE.connect();

    private final List<Socket> stalled = new ArrayList<>();

    @AfterEach
    void hangUp() throws IOException {
        for (Socket socket : stalled) {
            socket.close();
        }
    }

    @Test
    void largeBodiesShareABudgetThatSmallOnesDoNotNeed() {
        String saved = http.post("/api/v1/scenarios", LARGE).headers().get("Location");
        ServletRequest request = (ServletRequest) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {ServletRequest.class}, (proxy, method, arguments) -> null);
        try (HeapShare other = SERVICE.bean(HeapBudget.class).open(request)) {
            other.awaitRoomForBody(LARGE.length());

            assertThat(http.run(LARGE).status()).isEqualTo(503);
            assertThat(http.get(saved + "/run").status()).isEqualTo(503);
            assertThat(http.run("1").status()).isEqualTo(200);
        }
        assertThat(http.get(saved).text("/script")).isEqualTo(LARGE);
    }

    @Test
    void slowUploadsHoldOnlyWhatTheyHaveSent() throws IOException {
        for (int i = 0; i < 12; i++) {
            startUpload("slow", 20_000);
        }
        assertThat(http.run(LARGE, "Loopscope-User: slow").status()).isEqualTo(200);
    }

    @Test
    void aClientThatFillsItsShareHoldsUpOnlyItself() throws IOException {
        startUpload("greedy", 600_000);

        await().until(() -> http.run(LARGE, "Loopscope-User: greedy").status() == 503);
        assertThat(http.run(LARGE, "Loopscope-User: another").status()).isEqualTo(200);
    }

    @Test
    void uploadsThatTogetherPassTheShareAllGetThrough() {
        String body = "1" + " ".repeat(400_000);
        assertThat(IntStream.range(0, 4).parallel().mapToObj(i -> {
                    try (Http own = SERVICE.connect()) {
                        return own.post("/api/v1/scenarios", body, "Loopscope-User: eager")
                                .status();
                    }
                }))
                .containsOnly(201);
    }

    @Test
    void anUploadThatTricklesIsEndedAtItsDeadline() throws IOException {
        Socket trickle = startUpload("trickle", 10);

        await().until(() -> {
            trickle.getOutputStream().write(' ');
            return trickle.getInputStream().available() > 0;
        });
        assertThat(new String(trickle.getInputStream().readNBytes(12), UTF_8)).isEqualTo("HTTP/1.1 408");
    }

    @Test
    void anUploadThatStallsIsToldSo() throws IOException {
        assertThat(new String(startUpload("stall", 10).getInputStream().readAllBytes(), UTF_8))
                .startsWith("HTTP/1.1 408")
                .contains("stopped arriving");
    }

    /** Declares a body of 20 MB, and sends only its start. */
    private Socket startUpload(String user, int bytes) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), SERVICE.port());
        stalled.add(socket);
        String head =
                "POST /api/v1/runs HTTP/1.1\r\nHost: localhost\r\nContent-Length: 20000000\r\nLoopscope-User: " + user;
        socket.getOutputStream().write((head + "\r\n\r\n" + " ".repeat(bytes)).getBytes(UTF_8));
        return socket;
    }
}
