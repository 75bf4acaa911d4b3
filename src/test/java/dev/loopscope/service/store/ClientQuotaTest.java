package dev.loopscope.service.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.Http.Answer;
import dev.loopscope.rig.TestService;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ClientQuotaTest {
    private static final String KEY = "Authorization: Bearer key";

    @AutoClose
    private static final TestService SERVICE = new TestService(
            "loopscope.public-use=true",
            "loopscope.api-keys=key",
            "loopscope.storage.public-max-size=1MB",
            "server.forward-headers-strategy=native");

    /** Three of these fit a client's tenth of the store. */
    private static Answer save(int number, String address) {
        try (Http http = SERVICE.connect()) {
            return http.post("/api/v1/scenarios", number + " ".repeat(30_000), "X-Forwarded-For: " + address);
        }
    }

    @Test
    void oneClientCannotFillTheStore() {
        List<Answer> answers = IntStream.range(0, 12)
                .parallel()
                .mapToObj(i -> save(i, "192.0.2.1"))
                .toList();
        List<Answer> kept =
                answers.stream().filter(answer -> answer.status() == 201).toList();

        assertThat(kept).hasSize(3);
        assertThat(save(20, "192.0.2.1").text("/detail")).contains("public-client-max-size");
        assertThat(save(20, "192.0.2.2").status()).isEqualTo(201);
        assertThat(save(20, "192.0.2.1").status())
                .as("one that is already there")
                .isEqualTo(201);
        try (Http http = SERVICE.connect()) {
            http.delete(kept.get(0).headers().get("Location"), KEY);
        }
        assertThat(save(21, "192.0.2.1").status()).isEqualTo(201);
    }

    @Test
    void theAddressesOfOneIpv6NetworkAreOneClient() {
        assertThat(IntStream.range(100, 104)
                        .mapToObj(i -> save(i, "2001:db8::" + i).status()))
                .containsExactly(201, 201, 201, 507);
        assertThat(save(104, "2001:db8:0:1::1").status()).isEqualTo(201);
    }
}
