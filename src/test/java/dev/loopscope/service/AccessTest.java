package dev.loopscope.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.Http.Answer;
import dev.loopscope.rig.TestService;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccessTest {
    private static final String KEY = "Authorization: Bearer second";
    private static final String COURSE = "https://course.example";

    @AutoClose
    private static final TestService KEYED = new TestService(
            "loopscope.api-keys=first,second",
            "loopscope.allowed-origins=" + COURSE + "/",
            "loopscope.allowed-hosts=loop.example");

    @AutoClose
    private final Http keyed = KEYED.connect();

    @AutoClose
    private final Http local = TestService.usual().connect();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            200 | GET    | /actuator/health/readiness          |
            200 | GET    | /v3/api-docs                        |
            200 | GET    | /api/v1/scenarios/ID                |
            200 | GET    | /api/v1/scenarios/ID/run?format=json |
            200 | POST   | /api/v1/runs                        | {"id": "ID"}
            200 | POST   | /api/v1/runs                        | {"id": "ID", "trace": "calls", "screens": true, "schedule": [0]}
            200 | POST   | /api/v1/explorations                | {"id": "call-stack"}
            200 | GET    | /api/v1/scenarios/call-stack        |
            401 | POST   | /api/v1/runs                        | {"trace": "calls"}
            401 | POST   | /api/v1/runs                        | {"id": "call-stack", "setup": "2"}
            401 | POST   | /api/v1/runs                        | {"id": "ID", "script": "2"}
            401 | POST   | /api/v1/runs?script=2               | {"id": "ID"}
            401 | GET    | /api/v1/scenarios/ID/run?setup=2    |
            401 | POST   | /api/v1/runs                        | console.log(2)
            401 | POST   | /api/v1/runs/batch                  | {"scenarios": [{"id": "ID"}]}
            401 | POST   | /api/v1/scenarios                   | {"id": "ID"}
            401 | GET    | /api/v1/scenarios                   |
            401 | DELETE | /api/v1/scenarios/ID                |
            401 | GET    | /actuator/prometheus                |
            401 | GET    | /actuator                           |
            404 | GET    | /actuator/health/../prometheus      |
            404 | GET    | /actuator;a/prometheus              |
            404 | GET    | /api/v1/%73cenarios                 |
            404 | GET    | //api/v1/scenarios                  |
            """)
    void withoutAKeyOnlySavedScenariosAndPagesAreOpen(int status, String method, String path, String body) {
        String id = keyed.post("/api/v1/scenarios", "console.log(1)", KEY).text("/id");
        byte[] bytes = body == null ? new byte[0] : body.replace("ID", id).getBytes(UTF_8);

        assertThat(keyed.send(method, path.replace("ID", id), bytes).status()).isEqualTo(status);
    }

    @Test
    void withoutAKeyALessonRunsAsItIsGivenOut() {
        String lesson =
                keyed.get("/api/v1/examples/leader-tab").json().get("scenario").toString();

        assertThat(keyed.post("/api/v1/runs", lesson).status()).isEqualTo(200);
        assertThat(keyed.post("/api/v1/runs", lesson.replace("opens", "begins")).status())
                .isEqualTo(401);
    }

    @Test
    void aKeyOpensTheRestButActuatorStaysSmall() {
        assertThat(keyed.run("1", KEY).status()).isEqualTo(200);
        assertThat(keyed.get("/actuator/prometheus", "Authorization: bearer first")
                        .status())
                .isEqualTo(200);
        assertThat(keyed.get("/actuator/env", KEY).status()).isEqualTo(404);
        assertThat(keyed.run("1", "Authorization: Bearer secon").headers()).containsEntry("WWW-Authenticate", "Bearer");
    }

    @Test
    void otherOriginsAreRefusedUnlessListed() {
        Answer preflight = keyed.send("OPTIONS", "/api/v1/runs", new byte[0], "Origin: " + COURSE);

        assertThat(preflight.headers().get("Access-Control-Allow-Headers")).contains("Authorization");
        assertThat(keyed.run("1", KEY, "Origin: " + COURSE).headers())
                .containsEntry("Access-Control-Allow-Origin", COURSE);
        assertThat(keyed.run("1", KEY, "Origin: " + COURSE + ".other.example").status())
                .isEqualTo(403);
        assertThat(local.run("1", "Origin: null").status()).isEqualTo(403);
        assertThat(local.run("1", "Origin: http://localhost:1", "Host: localhost:2")
                        .status())
                .isEqualTo(403);
        assertThat(local.run("1", "Origin: http://localhost:2", "Host: localhost:2")
                        .status())
                .isEqualTo(200);
    }

    @Test
    void aForeignHostIsRefusedOnLoopbackUnlessListed() {
        assertThat(local.run("1", "Host: 127.0.0.1.other.example").text("/detail"))
                .contains("allowed-hosts");
        assertThat(local.run("1", "Host: [::1]:8080").status()).isEqualTo(200);
        assertThat(keyed.run("1", KEY, "Host: loop.example").status()).isEqualTo(200);
    }

    @Test
    void onlyTheEmbedMayBeFramed() {
        assertThat(local.get("/swagger-ui/index.html").headers()).containsEntry("X-Frame-Options", "DENY");
        assertThat(local.get("/embed/x").headers()).doesNotContainKey("X-Frame-Options");
    }

    @Test
    void publicUsersRunAndSaveWithinTheirOwnQuotaAndRate() {
        try (TestService service = new TestService(
                        "loopscope.public-use=true",
                        "loopscope.api-keys=second",
                        "loopscope.storage.public-max-size=400B",
                        "loopscope.rate-limit.per-second=1",
                        "loopscope.rate-limit.burst=20");
                Http http = service.connect()) {
            Answer saved = http.post("/api/v1/scenarios", "1");
            assertThat(saved.status()).isEqualTo(201);
            assertThat(http.post("/api/v1/scenarios", "2").status()).isEqualTo(507);
            assertThat(http.post("/api/v1/scenarios", "2", KEY).status()).isEqualTo(201);
            assertThat(http.get("/api/v1/scenarios").status()).isEqualTo(401);
            assertThat(http.delete(saved.headers().get("Location")).status()).isEqualTo(401);
            assertThat(http.get("/actuator/prometheus").status()).isEqualTo(401);

            // Naming a new user each time must not help.
            assertThat(IntStream.range(0, 200).mapToObj(i -> http.run("1", "Loopscope-User: " + i)))
                    .anyMatch(answer -> answer.status() == 200)
                    .anyMatch(
                            answer -> answer.status() == 429 && answer.headers().containsKey("Retry-After"));
            assertThat(IntStream.range(0, 50)
                            .map(i -> http.run("1", KEY, "Loopscope-User: " + i).status()))
                    .containsOnly(200);
        }
    }
}
