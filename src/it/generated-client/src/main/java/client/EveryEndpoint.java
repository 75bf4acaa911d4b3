package client;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.LessonsApi;
import org.openapitools.client.api.OrdersAndGradesApi;
import org.openapitools.client.api.RunsApi;
import org.openapitools.client.api.SavedScenariosApi;
import org.openapitools.client.model.Batch;
import org.openapitools.client.model.BatchResult;
import org.openapitools.client.model.Budget;
import org.openapitools.client.model.Input;
import org.openapitools.client.model.LessonSummary;
import org.openapitools.client.model.Result;
import org.openapitools.client.model.Route;
import org.openapitools.client.model.Scenario;
import org.openapitools.client.model.Submission;
import org.openapitools.client.model.SweepPlan;
import org.openapitools.client.model.Variants;

/** Calls every endpoint through the generated client, which refuses an answer with a field that the document lacks. */
public final class EveryEndpoint {
    private static final Set<String> UNCALLED = new TreeSet<>();

    private final ApiClient keyed;
    private final ApiClient keyless;

    private EveryEndpoint(String address, String key) {
        keyless = clientOf(address);
        keyed = clientOf(address);
        keyed.setBearerToken(key);
    }

    /** Takes the service's address, its key, and the file of its OpenAPI document. */
    public static void main(String[] arguments) throws IOException, ApiException {
        JsonParser.parseString(Files.readString(Path.of(arguments[2])))
                .getAsJsonObject()
                .getAsJsonObject("paths")
                .asMap()
                .forEach((path, methods) ->
                        methods.getAsJsonObject().keySet().forEach(method -> UNCALLED.add(method + " " + path)));
        int endpoints = UNCALLED.size();
        EveryEndpoint calls = new EveryEndpoint(arguments[0], arguments[1]);
        calls.lessons();
        calls.savedScenarios();
        calls.runs();
        calls.ordersAndGrades();
        expect("the endpoints that were not called", Set.of(), UNCALLED);
        System.out.println("A generated client works with all " + endpoints + " endpoints.");
        // OkHttp's idle threads would keep the JVM for another minute.
        System.exit(0);
    }

    private static ApiClient clientOf(String address) {
        ApiClient client = new ApiClient().setBasePath(address).setReadTimeout(120_000);
        return client.setHttpClient(client.getHttpClient()
                .newBuilder()
                .addInterceptor(chain -> {
                    String call = chain.request().method() + " "
                            + chain.request().url().encodedPath();
                    UNCALLED.removeIf(endpoint -> call.matches("(?i)" + endpoint.replaceAll("\\{\\w+}", "[^/]+")));
                    return chain.proceed(chain.request());
                })
                .build());
    }

    private static Scenario click(int workMs) {
        return new Scenario()
                .html("<button id=go>Go</button>")
                .script("go.onclick = function save() { loopscope.work(" + workMs
                        + "); console.log(go.textContent = 'saved') }")
                .addInputsItem(
                        new Input().type(Input.TypeEnum.CLICK).target("#go").atMs(100.0));
    }

    private static Result run(ApiClient client, Scenario scenario) throws ApiException {
        return new RunsApi(client).run(scenario, null, null, null, null, null, null, null);
    }

    private void lessons() throws ApiException {
        LessonsApi api = new LessonsApi(keyless);
        for (LessonSummary lesson : api.contents().getExamples()) {
            expect(
                    "a lesson's name",
                    lesson.getName(),
                    api.lesson(lesson.getName()).getScenario().getName());
        }
        expect(
                "a lesson's lines, with no key",
                6,
                run(keyless, api.lesson("leader-tab").getScenario())
                        .getConsole()
                        .size());
    }

    private void savedScenarios() throws ApiException {
        SavedScenariosApi api = new SavedScenariosApi(keyed);
        Scenario scenario = click(300).putNetworkItem("/a", new Route().body(Map.of("ok", true)));
        String id = api.save(scenario, null, null, null, null, null, null).getId();
        expect(
                "the id of what was read",
                id,
                api.save(api.read(id), null, null, null, null, null, null).getId());
        expect("the list", id, api.callList(null, null).getScenarios().get(0).getId());
        expect(
                "the saved inputs, with no key",
                1,
                run(keyless, new Scenario().id(id)).getInteractions().size());
        expect(
                "the saved inputs",
                1,
                run(keyed, new Scenario().id(id).seed(1L)).getInteractions().size());
        expect(
                "a saved run",
                "saved",
                new RunsApi(keyless).runSaved(id, null).getConsole().get(0).getText());
        api.delete(id);
        expect("the list after a delete", 0L, api.callList(null, null).getTotal());
    }

    private void runs() throws ApiException {
        RunsApi api = new RunsApi(keyed);
        Result traced =
                run(keyed, click(300).trace(Scenario.TraceEnum.STATEMENTS).screens(true));
        expect("the long tasks", 1, traced.getLongTasks().size());
        Scenario server = new Scenario()
                .script("require('http').createServer((request, response) => response.end()).listen(80)")
                .addInputsItem(new Input().type(Input.TypeEnum.REQUEST).atMs(100.0));
        expect("a server's answer", 200, run(keyed, server).getRequests().get(0).getStatus());
        List<BatchResult> batch = api.runAll(
                        new Batch().scenarios(List.of(new Scenario().script("null.x"), new Scenario())))
                .getResults();
        expect("a batch's result", 1, batch.get(0).getErrors().size());
        expect("a batch's refusal", 400, batch.get(1).getProblem().getStatus());
        Variants variants = new Variants().putVariantsItem("slow", click(300)).putVariantsItem("quick", click(1));
        expect("the ranking", List.of("quick", "slow"), api.compare(variants).getRanking());
        expect(
                "a diagnosis",
                false,
                api.diagnose(click(300), null, null, null, null, null, null, null)
                        .getCauses()
                        .isEmpty());
        expect(
                "a sweep's runs",
                3,
                api.sweep(new SweepPlan()
                                .scenario(click(300))
                                .fromMs(100.0)
                                .toMs(200.0)
                                .steps(3))
                        .getRuns()
                        .size());
    }

    private void ordersAndGrades() throws ApiException {
        OrdersAndGradesApi api = new OrdersAndGradesApi(keyed);
        Scenario race =
                new Scenario().script("setTimeout(() => console.log(1)); requestAnimationFrame(() => console.log(2))");
        expect(
                "the orders",
                2,
                api.explore(race, null, null, null, null, null, null)
                        .getOrders()
                        .size());
        expect(
                "a prediction",
                "wrong",
                api.grade(new Submission().scenario(race).prediction(List.of("3")))
                        .getVerdict()
                        .getValue());
        Budget budget = new Budget().inpMs(200.0).sameAs(click(300));
        expect(
                "a budget",
                "pass",
                api.grade(new Submission().scenario(click(1)).budget(budget))
                        .getVerdict()
                        .getValue());
    }

    private static void expect(String what, Object wanted, Object got) {
        if (!Objects.equals(wanted, got)) {
            throw new AssertionError(what + ": expected " + wanted + ", but got " + got);
        }
    }
}
