package dev.loopscope.browser.indexeddb;

import dev.loopscope.browser.BrowserScope;
import dev.loopscope.browser.StringList;
import dev.loopscope.js.Call;
import dev.loopscope.js.Deferred;
import dev.loopscope.js.HostClass;
import dev.loopscope.js.HostObject;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import dev.loopscope.js.meter.Halt;
import dev.loopscope.loop.Job;
import dev.loopscope.web.Guard;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** <a href="https://w3c.github.io/IndexedDB/#factory-interface">IDBFactory</a>: {@code indexedDB}, and one realm's use of it. */
public final class IdbFactory extends HostObject {
    private static final HostClass<IdbFactory> CLASS =
            HostClass.of("IDBFactory", IdbFactory.class, null, members -> members.method("open", 1, IdbFactory::open)
                    .method(
                            "deleteDatabase",
                            1,
                            (factory, call) -> factory.request(call, call.text(0), IdbOpenRequest.DELETE))
                    .promising("databases", 0, IdbFactory::databases)
                    .method(
                            "cmp",
                            2,
                            (factory, call) -> Integer.signum(KeyReader.required(call, call.arg(0))
                                    .compareTo(KeyReader.required(call, call.arg(1))))));

    private static final RealmLocal<IdbFactory> OF_REALM =
            new RealmLocal<>(realm -> new IdbFactory(BrowserScope.of(realm)));

    /** Each holds far more memory than a waiting task does. */
    private static final int MAX_UNANSWERED = 250_000;

    final BrowserScope scope;
    final Backend backend;

    /** The backend's own lists, of what to let go of when the scope closes. */
    final Set<Connection> connections = new LinkedHashSet<>();

    private final Set<Database> asked = new LinkedHashSet<>();

    private final ArrayDeque<IdbTransaction> justCreated = new ArrayDeque<>();
    private int unanswered;

    private IdbFactory(BrowserScope scope) {
        this.scope = scope;
        this.backend = Backend.of(scope);
        scope.agent().checkpoint().afterDraining(this::cleanUpTransactions);
        scope.whenClosed(() -> backend.send(() -> {
            List.copyOf(connections).forEach(Connection::drop);
            asked.forEach(Database::advance);
        }));
    }

    public static <T extends BrowserScope> void declare(Members<T> members) {
        members.getter("indexedDB", scope -> scope.realm().get(OF_REALM))
                .exposes(CLASS, IdbDatabase.CLASS, IdbTransaction.CLASS, IdbRequest.CLASS, IdbOpenRequest.CLASS)
                .exposes(IdbObjectStore.CLASS, IdbIndex.CLASS, IdbCursor.CLASS, IdbCursor.WITH_VALUE, IdbKeyRange.CLASS)
                .exposes(IdbRecord.CLASS, IdbVersionChangeEvent.CLASS, StringList.CLASS);
    }

    @Override
    public HostClass<?> hostClass() {
        return CLASS;
    }

    /** It stays active until the microtasks have drained. */
    void created(IdbTransaction transaction) {
        justCreated.add(transaction);
    }

    /** Script has made a request or a transaction. */
    void asking() {
        scope.meter().chargeWork(Cost.DATABASE_CALL);
        if (++unanswered > MAX_UNANSWERED) {
            throw new Halt(
                    Halt.Reason.LIMIT,
                    "More than 250,000 IndexedDB requests and transactions were waiting. Make fewer at once.");
        }
    }

    void answered() {
        unanswered--;
    }

    private void cleanUpTransactions() {
        while (!justCreated.isEmpty()) {
            justCreated.remove().deactivate();
        }
    }

    private IdbOpenRequest open(Call call) {
        String name = call.text(0);
        if (call.arg(1).isUndefined()) {
            return request(call, name, IdbOpenRequest.CURRENT);
        }
        long version = Arguments.version(call, call.arg(1));
        if (version == 0) {
            throw call.typeError("The version provided must not be 0.");
        }
        return request(call, name, version);
    }

    private IdbOpenRequest request(Call call, String name, long version) {
        checkAccess(call);
        asking();
        IdbOpenRequest request = new IdbOpenRequest(this, name, version);
        backend.send(() -> {
            Database database = backend.database(name);
            asked.add(database);
            database.request(request);
        });
        return request;
    }

    private JsValue databases(Call call) {
        checkAccess(call);
        asking();
        Deferred result = call.realm().newDeferred();
        Map<String, Long> versions = new LinkedHashMap<>();
        Job answer = Backend.task(scope, "databases", () -> {
            answered();
            scope.meter().charge(Cost.ALLOCATION, 8L * versions.size());
            result.resolve(versions.entrySet().stream()
                    .map(entry -> scope.realm()
                            .newObject()
                            .define("name", entry.getKey())
                            .define("version", entry.getValue()))
                    .toList());
        });
        backend.send(() -> {
            versions.putAll(backend.versions());
            backend.reply(scope, answer);
        });
        return result.promise();
    }

    private void checkAccess(Call call) {
        Guard.of(call)
                .require(
                        !scope.origin().equals("null"),
                        "SecurityError",
                        "access to the Indexed Database API is denied in this context.");
    }
}
