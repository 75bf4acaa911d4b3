package dev.loopscope.service.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopscope.protocol.Json;
import dev.loopscope.sandbox.Sandbox;
import dev.loopscope.scenario.Limits;
import dev.loopscope.scenario.Scenario;
import dev.loopscope.service.access.Caller;
import dev.loopscope.service.access.Role;
import dev.loopscope.service.http.HeapShare;
import dev.loopscope.service.http.Problem;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;

/**
 * Saved scenarios, in H2 or PostgreSQL. Nothing is cached, so replicas always agree.
 *
 * <p>An id is a hash of the scenario, so saving twice is harmless and the primary key settles a race. The text is kept
 * as it was posted. Each quota is one counter row, which changes in the same transaction as the scenario's row.
 */
@Component
public class ScenarioStore {
    /** Raise it when a saved scenario's JSON changes its meaning, and convert older ones in {@link #read}. */
    private static final int FORMAT_VERSION = 1;

    private static final long FIRST_DEFAULT_WORK = 300_000_000;
    private static final int ID_BYTES = 16;
    private static final Pattern ID = Pattern.compile("[0-9a-f]{" + 2 * ID_BYTES + "}");
    private static final int MAX_LABEL_LENGTH = 200;

    /** What a row and its index entries take besides the JSON, so that tiny scenarios cannot outrun the cap. */
    private static final int ROW_BYTES = 256;

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final StorageProperties storage;
    private final EmbeddedDatabase database;

    private record Body(
            int formatVersion, int sizeBytes, @Nullable String body) {}

    private record QuotaUse(String quota, int sizeBytes) {}

    ScenarioStore(
            JdbcClient jdbc, TransactionTemplate transactions, StorageProperties storage, EmbeddedDatabase database) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.storage = storage;
        this.database = database;
    }

    /** Saves the JSON that gave this scenario, unless an equal one is there, and returns the id. */
    public String save(Scenario scenario, JsonNode json, Caller saver) {
        String id = hashOf(Json.MAPPER.writeValueAsBytes(asHashed(scenario)));
        byte[] body = Json.MAPPER.writeValueAsBytes(json);
        database.write(body.length, () -> {
            try {
                transactions.executeWithoutResult(transaction -> insert(id, scenario, body, saver));
            } catch (DuplicateKeyException e) {
                // An equal one is there, though whoever saved it may not have flushed it yet.
            }
        });
        return id;
    }

    private static String hashOf(byte[] bytes) {
        return HexFormat.of().formatHex(Sandbox.sha256().digest(bytes), 0, ID_BYTES);
    }

    /** Release 0.1 had another default of {@code limits.work}. Hashing with the two defaults swapped keeps its ids. */
    private static Scenario asHashed(Scenario scenario) {
        Limits limits = scenario.limits();
        long usual = Limits.DEFAULT.work();
        if (limits.work() != usual && limits.work() != FIRST_DEFAULT_WORK) {
            return scenario;
        }
        long swapped = limits.work() == usual ? FIRST_DEFAULT_WORK : usual;
        return scenario.toBuilder().limits(limits.withWork(swapped)).build();
    }

    public boolean has(String id) {
        return ID.matcher(id).matches()
                && database.read(() -> jdbc.sql("select count(*) from saved_scenario where id = ?")
                                .param(id)
                                .query(Long.class)
                                .single())
                        > 0;
    }

    /** The scenario's JSON, or a 404. A large one is fetched only when the request has room for it. */
    public String read(String id, HeapShare share) {
        Body saved = read(id, HeapShare.FREE_BYTES);
        if (saved.formatVersion() > FORMAT_VERSION) {
            throw new Problem(HttpStatus.CONFLICT, "A newer version of Loopscope saved this scenario.");
        }
        if (saved.body() != null) {
            return saved.body();
        }
        share.awaitRoomForBody(saved.sizeBytes());
        return Objects.requireNonNull(read(id, Integer.MAX_VALUE).body());
    }

    private Body read(String id, int maxBytes) {
        return database.read(() -> jdbc.sql("""
                        select format_version, size_bytes, case when size_bytes <= ? then body end as body
                        from saved_scenario where id = ?""")
                        .params(maxBytes, checked(id))
                        .query(Body.class)
                        .optional())
                .orElseThrow(ScenarioStore::notFound);
    }

    public void delete(String id) {
        database.write(
                0,
                () -> transactions.executeWithoutResult(transaction -> {
                    QuotaUse use = jdbc.sql("select quota, size_bytes from saved_scenario where id = ? for update")
                            .param(checked(id))
                            .query(QuotaUse.class)
                            .optional()
                            .orElseThrow(ScenarioStore::notFound);
                    jdbc.sql("delete from saved_scenario where id = ?")
                            .param(id)
                            .update();
                    jdbc.sql("update storage_use set used_bytes = used_bytes - ? where quota = ?")
                            .params(use.sizeBytes(), use.quota())
                            .update();
                }));
    }

    public SavedPage list(int page, int size) {
        return database.read(() -> pageOf(page, size));
    }

    private SavedPage pageOf(int page, int size) {
        List<SavedPage.Entry> entries = jdbc.sql("""
                        select id, name, title, size_bytes, saved_at from saved_scenario
                        order by saved_at desc, id limit ? offset ?""")
                .params(size, (long) page * size)
                .query(SavedPage.Entry.class)
                .list();
        long total = jdbc.sql("select count(*) from saved_scenario")
                .query(Long.class)
                .single();
        return new SavedPage(entries, page, size, total);
    }

    /** The row goes in before room is taken, so that saving an equal scenario succeeds even in a full store. */
    private void insert(String id, Scenario scenario, byte[] body, Caller saver) {
        boolean isTrusted = saver.role() == Role.TRUSTED;
        String quota = isTrusted ? "TRUSTED" : "PUBLIC";
        String client = isTrusted ? null : hashOf(saver.client().id().getBytes(UTF_8));
        int size = body.length + ROW_BYTES;
        jdbc.sql("insert into saved_scenario values (?, ?, ?, ?, ?, ?, ?, current_timestamp, ?)")
                .params(id, FORMAT_VERSION, new String(body, UTF_8))
                .param(label(scenario.name()))
                .param(label(scenario.title()))
                .params(quota, size)
                .param(client)
                .update();
        long cap = (isTrusted ? storage.maxSize() : storage.publicMaxSize()).toBytes();
        int taken = jdbc.sql("update storage_use set used_bytes = used_bytes + ? where quota = ? and used_bytes <= ?")
                .params(size, quota, cap - size)
                .update();
        if (taken == 0) {
            throw new Problem(
                    HttpStatus.INSUFFICIENT_STORAGE,
                    "The store is full. The operator can delete scenarios, or raise loopscope.storage."
                            + (isTrusted ? "max-size." : "public-max-size."));
        }
        if (client != null) {
            checkShareOf(client);
        }
    }

    /** The counter's row is locked by now, so no other save can be missing from the sum. */
    private void checkShareOf(String client) {
        long used = jdbc.sql("select sum(size_bytes) from saved_scenario where saver = ?")
                .param(client)
                .query(Long.class)
                .single();
        if (used > storage.publicClientMaxBytes()) {
            throw new Problem(
                    HttpStatus.INSUFFICIENT_STORAGE,
                    "With this scenario, your address would have saved more than its " + storage.publicClientMaxBytes()
                            + " bytes. The operator can raise loopscope.storage.public-client-max-size.");
        }
    }

    /** PostgreSQL can hold neither a NUL nor half a surrogate pair, which the cut itself may leave. */
    private static @Nullable String label(@Nullable String text) {
        return text == null
                ? null
                : text.substring(0, Math.min(text.length(), MAX_LABEL_LENGTH)).replaceAll("[\\x00\\p{Cs}]", " ");
    }

    private static String checked(String id) {
        if (!ID.matcher(id).matches()) {
            throw notFound();
        }
        return id;
    }

    private static Problem notFound() {
        return new Problem(HttpStatus.NOT_FOUND, "No saved scenario has this id.");
    }
}
