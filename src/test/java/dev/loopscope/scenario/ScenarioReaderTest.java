package dev.loopscope.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopscope.protocol.Json;
import dev.loopscope.rig.Mutations;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

class ScenarioReaderTest {
    @Test
    void anApplicationsOwnMapperReadsAsStrictly() {
        JsonMapper mapper = JsonMapper.shared();
        assertThat(mapper.readValue("{\"script\": \"a\"}", Scenario.class)).isEqualTo(Scenario.ofScript("a"));
        assertThatThrownBy(() -> mapper.readValue("{\"scirpt\": \"a\"}", Scenario.class))
                .hasRootCauseInstanceOf(InvalidScenarioException.class);
    }

    @Test
    void fillsInTheDefaults() {
        Scenario scenario = Scenario.fromJson("""
                {"script": "", "seed": null, "network": {"/a": {}}, "inputs": [{"atMs": 1, "type": "type", "text": "a"}]}""");

        assertThat(scenario.runtime()).isNull();
        assertThat(scenario.url()).isEqualTo("https://app.example/");
        assertThat(scenario.untilMs()).isEqualTo(60_000);
        assertThat(scenario.trace()).isEqualTo(TraceLevel.JOBS);
        assertThat(scenario.network()).containsEntry("/a", Route.ok(0, ""));
        assertThat(scenario.inputs().get(0).intervalMs()).isEqualTo(100);
    }

    @Test
    void losesNoFieldOnTheWayToAWorker() {
        Scenario scenario = Scenario.fromJson(Mutations.EVERY_FIELD);
        String written = Json.MAPPER.writeValueAsString(scenario.toBuilder().build());

        assertThat(Json.MAPPER.readTree(written).propertyNames())
                .containsExactlyElementsOf(Fields.namesOf(Scenario.class));
        assertThat(Json.MAPPER.readTree(written.replace(".0", ""))).isEqualTo(JsonText.parse(Mutations.EVERY_FIELD));
        assertThat(Json.MAPPER.readValue(written, Scenario.class)).isEqualTo(scenario);
        assertThat(scenario.files().keySet()).containsExactly("b.js", "a.js");
    }

    @Test
    void letsOtherFieldsWinOverAPreset() {
        Device device = Scenario.fromJson("""
                {"script": "", "device": {"preset": "mid-phone", "touch": false}}""").device();

        assertThat(device.cpuSlowdown()).isEqualTo(4);
        assertThat(device.screenSize()).isEqualTo(new Device.Viewport(412, 823));
        assertThat(device.hasTouchScreen()).isFalse();
        assertThat(Json.MAPPER.readValue(Json.MAPPER.writeValueAsString(device), Device.class))
                .isEqualTo(device);
    }

    @Test
    void writesNoUnsetFieldOfADeviceSinceIdsHashTheJson() {
        assertThat(Json.MAPPER.writeValueAsString(Device.DEFAULT))
                .isEqualTo("{\"cpuSlowdown\":1.0,\"refreshHz\":60.0}");
    }

    @Test
    void takesJsonAsAResponseBody() {
        Route route = Scenario.fromJson("{\"script\": \"\", \"network\": {\"/a\": {\"body\": {\"n\": [1]}}}}")
                .network()
                .get("/a");

        assertThat(route.body()).isEqualTo("{\"n\":[1]}");
        assertThat(route.headers()).isEqualTo(Map.of("content-type", "application/json"));
    }

    @Test
    void dropsByteOrderMarks() {
        assertThat(Scenario.fromJson("\uFEFF{\"script\": \"\uFEFFa\"}")).isEqualTo(Scenario.ofScript("a"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {}                                                     | script or html is needed.
            []                                                     | The body must be a JSON object, not an array.
            {'scirpt': ''}                                         | scirpt is not a field. Did you mean "script"?
            {'script': '', 'until_ms': 1}                          | Did you mean "untilMs"?
            {'script': '', 'zzz': 1}                               | Use one of: runtime, script,
            {'script': 3}                                          | script must be a string, not 3.
            {'script': '', 'runtime': 'Node'}                      | runtime cannot be "Node". Did you mean "node"?
            {'script': '', 'seed': 1.5}                            | seed must be a whole number
            {'script': '', 'untilMs': -1}                          | untilMs must be from 0 to
            {'script': '', 'untilMs': 1e999}                       | untilMs must be a finite number
            {'script': '', 'url': 'cart'}                          | url must be an absolute
            {'script': '', 'device': {'refreshHz': 0}}             | device.refreshHz must be from 1 to 1000.
            {'script': '', 'device': {'preset': 'midphone'}}       | Did you mean "mid-phone"?
            {'script': '', 'device': {'viewport': {'width': 9}}}   | device.viewport.height is needed.
            {'script': '', 'device': {'viewport': {'width': 0, 'height': 1}}} | device.viewport.width must be from 1 to 10000.
            {'script': '', 'files': {'a.js': null}}                | files["a.js"] must be a string, not null.
            {'script': '', 'network': {'/a': {'status': 7}}}       | network["/a"].status must be from 200 to 599.
            {'html': '', 'runtime': 'node'}                        | html needs a page
            {'html': '', 'inputs': [{'atMs': 1}]}                  | inputs[0].type is needed.
            {'html': '', 'inputs': [{'atMs': 1, 'type': 'click'}]} | inputs[0].target is needed for a click input.
            {'html': '', 'inputs': [{'atMs': 1, 'type': 'drag', 'target': 'a', 'to': 'iframe >> b'}]} | inputs[0].to must be in the same frame
            {'html': '', 'inputs': [{'atMs': 1, 'taget': ''}]}     | inputs[0].taget is not a field. Did you mean "target"?
            {'html': '', 'inputs': [{'atMs': 7e4, 'type': 'hide'}]} | inputs[0].atMs is past untilMs (60000)
            {'html': '', 'inputs': [{'atMs': 1, 'type': 'hide', 'tab': 1}]} | inputs[0].tab must be from 0 to 0.
            {'script': 'a', 'script': 'b'}                         | Duplicate
            {'script': 'a',}                                       | at line 1, column 16
            {'script': 'a'} {}                                     | more text follows
            """)
    void namesTheFault(String json, String message) {
        assertThatThrownBy(() -> Scenario.fromJson(json.replace('\'', '"')))
                .isInstanceOf(InvalidScenarioException.class)
                .hasMessageContaining(message);
    }

    @Test
    void damagedJsonIsEitherReadOrRefusedBriefly() {
        Random random = new Random(1);
        int read = 0;
        for (int i = 0; i < 20_000; i++) {
            try {
                Scenario scenario = Scenario.fromJson(Mutations.of(Mutations.EVERY_FIELD, random));
                assertThat(Scenario.fromJson(Json.MAPPER.writeValueAsString(scenario)))
                        .isEqualTo(scenario);
                read++;
            } catch (InvalidScenarioException refusal) {
                assertThat(refusal.getMessage()).hasSizeBetween(10, 1000);
            }
        }
        assertThat(read).isBetween(1_000, 19_000);
    }
}
