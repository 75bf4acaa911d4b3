package dev.loopscope.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.rig.Http;
import dev.loopscope.rig.Http.Answer;
import dev.loopscope.rig.TestService;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** What saved scenarios must do on every database. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class SavedScenariosContract {
    private static final String SAVED = "/api/v1/scenarios";

    protected TestService service;
    private Http http;

    /** Starts an empty database, and returns its JDBC URL. */
    protected abstract String startDatabase() throws Exception;

    protected void stopDatabase() throws Exception {}

    @BeforeAll
    void start() throws Exception {
        service = new TestService("spring.datasource.url=" + startDatabase(), "loopscope.storage.max-size=3KB");
        http = service.connect();
    }

    @AfterAll
    void stop() throws Exception {
        if (service != null) {
            http.close();
            service.close();
            stopDatabase();
        }
    }

    @AfterEach
    void deleteAll() {
        ids("").forEach(id -> assertThat(http.delete(SAVED + "/" + id).status()).isEqualTo(204));
    }

    @Test
    void theAnswerToASaveIsSentInOnePiece() {
        assertThat(http.post(SAVED, "1").headers()).containsKey("Content-Length");
    }

    @Test
    void savesReadsRunsAndDeletes() {
        String scenario = "{\"script\":\"console.log('é')\",\"title\":\"'; -- \\u0000\\uD800\"}";
        Answer saved = http.post(SAVED, scenario);
        String location = saved.headers().get("Location");

        assertThat(saved.status()).isEqualTo(201);
        assertThat(location).isEqualTo(SAVED + "/" + saved.text("/id"));
        assertThat(http.get(location).body()).isEqualTo(scenario);
        assertThat(http.get(location + "/run").body())
                .isEqualTo(http.post("/api/v1/runs", scenario).body());
        assertThat(http.delete(location).status()).isEqualTo(204);
        assertThat(List.of(http.get(location), http.get(location + "/run"), http.delete(location)))
                .allMatch(answer -> answer.status() == 404);
    }

    @Test
    void theIdDependsOnContentAndNotOnSpelling() {
        String id = http.post(SAVED, "{\"script\": \"1\", \"seed\": 2}").text("/id");

        assertThat(http.post(SAVED + "?seed=2&untilMs=60000", "1").text("/id")).isEqualTo(id);
        assertThat(http.post(SAVED + "?seed=3", "1").text("/id")).isNotEqualTo(id);
    }

    @Test
    void otherFieldsOverrideASavedScenario() {
        String id = http.post(SAVED, "{\"setup\": \"var n = 1\", \"script\": \"console.log(n)\"}")
                .text("/id");

        assertThat(http.post("/api/v1/runs", "{\"id\": \"" + id + "\", \"setup\": \"var n = 2\"}")
                        .console())
                .containsExactly("2");
        assertThat(http.post("/api/v1/runs?id=" + id, "console.log(n + 2)").console())
                .containsExactly("3");
    }

    @Test
    void listsInPages() {
        List<String> saved = IntStream.range(0, 5)
                .mapToObj(i -> http.post(SAVED, "" + i).text("/id"))
                .toList();

        assertThat(IntStream.range(0, 4).boxed().flatMap(page -> ids("?size=2&page=" + page).stream()))
                .containsExactlyInAnyOrderElementsOf(saved);
        assertThat(http.get(SAVED + "?size=2").json().get("total").asInt()).isEqualTo(5);
        assertThat(http.get(SAVED + "?size=many").text("/field")).isEqualTo("size");
    }

    @Test
    void listsTheStartOfAnyTitle() {
        http.post(
                SAVED,
                "{\"script\": \"1\", \"name\": \"a\\u0000\\uD800😀\", \"title\": \"" + "x".repeat(199) + "😀\"}");
        Answer list = http.get(SAVED);

        assertThat(list.text("/scenarios/0/name")).isEqualTo("a  😀");
        assertThat(list.text("/scenarios/0/title")).isEqualTo("x".repeat(199) + " ");
    }

    @Test
    void equalSavesAtOnceMakeOneScenario() {
        List<CompletableFuture<Answer>> saves = IntStream.range(0, 16)
                .mapToObj(i -> CompletableFuture.supplyAsync(() -> saveAlone("1"), task -> new Thread(task).start()))
                .toList();

        assertThat(saves).map(save -> save.join().status()).containsOnly(201);
        assertThat(ids("")).hasSize(1);
    }

    @Test
    void aFullStoreRefusesNewScenariosAndKeepsOldOnes() {
        List<Answer> answers = IntStream.range(10, 40)
                .parallel()
                .mapToObj(i -> saveAlone("" + i))
                .toList();
        List<String> kept = answers.stream()
                .filter(answer -> answer.status() == 201)
                .map(answer -> answer.text("/id"))
                .toList();

        assertThat(answers).map(Answer::status).containsOnly(201, 507);
        assertThat(ids("")).hasSize(11).containsExactlyInAnyOrderElementsOf(kept);
        assertThat(http.post(SAVED, http.get(SAVED + "/" + kept.get(0)).body()).status())
                .isEqualTo(201);
        http.delete(SAVED + "/" + kept.get(0));
        assertThat(http.post(SAVED, "99").status()).isEqualTo(201);
    }

    private Answer saveAlone(String body) {
        try (Http own = service.connect()) {
            return own.post(SAVED, body);
        }
    }

    private List<String> ids(String query) {
        return http.get(SAVED + query).json().get("scenarios").findValuesAsString("id");
    }
}
