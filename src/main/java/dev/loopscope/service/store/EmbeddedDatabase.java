package dev.loopscope.service.store;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.TransientDataAccessResourceException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionException;

/**
 * Looks after the H2 file, and does nothing with any other database.
 *
 * <p>When a write fails, as on a full disk, H2 closes its file for good, while its connections still claim to be valid.
 * So such a failure shuts the database down, and the next request opens it afresh. Health is DOWN until a write succeeds.
 */
@Component("storage")
class EmbeddedDatabase implements HealthIndicator {
    private static final Logger LOG = LoggerFactory.getLogger(EmbeddedDatabase.class);
    private static final int DATABASE_IS_CLOSED = 90098;
    private static final long PROBES_APART_NANOS = 1_000_000_000;

    private final DataSource pool;
    private final JdbcClient jdbc;
    private final boolean isH2;

    /** Counts the shutdowns, so that a failure from before one does not cause the next. */
    private final AtomicInteger openings = new AtomicInteger();

    private volatile boolean failed;
    private long probedAtNanos = System.nanoTime() - PROBES_APART_NANOS;

    /** The size of the write that failed. A smaller one may fit a gap in the file while the disk is still full. */
    private volatile int failedBytes;

    EmbeddedDatabase(DataSource pool, JdbcClient jdbc, @Value("${spring.datasource.url}") String url) {
        this.pool = pool;
        this.jdbc = jdbc;
        this.isH2 = url.startsWith(ConnectionDefaults.H2_FILE);
    }

    /** The file may have been lost to an earlier write, so a query that finds it closed is tried once more. */
    <T> T read(Supplier<T> query) {
        int opening = openings.get();
        try {
            return attempt(query);
        } catch (DataAccessException | TransactionException e) {
            if (openings.get() == opening) {
                throw e;
            }
            return attempt(query);
        }
    }

    /** Makes a change of about that size, and returns when it is on the disk. It must be safe to repeat. */
    void write(int bytes, Runnable change) {
        try {
            read(() -> flushed(change));
        } catch (DataAccessException | TransactionException e) {
            failedBytes = bytes;
            throw e;
        }
    }

    private int flushed(Runnable change) {
        int opening = openings.get();
        change.run();
        // H2 writes a commit later. WRITE_DELAY=0 would stop it from compacting its file.
        int count = isH2 ? jdbc.sql("checkpoint sync").update() : 0;
        if (openings.get() != opening) {
            throw new TransientDataAccessResourceException("The database was shut down before the change was flushed.");
        }
        return count;
    }

    private <T> T attempt(Supplier<T> query) {
        int opening = openings.get();
        try {
            return query.get();
        } catch (DataAccessException | TransactionException e) {
            if (isH2 && hasLostItsFile(e)) {
                shutDown(opening);
            }
            throw e;
        }
    }

    @Override
    public Health health() {
        if (failed) {
            probe();
        }
        return failed
                ? Health.down()
                        .withDetail("reason", "The database file cannot be written.")
                        .build()
                : Health.up().build();
    }

    private synchronized void probe() {
        if (System.nanoTime() - probedAtNanos < PROBES_APART_NANOS) {
            return;
        }
        try {
            write(failedBytes, () -> jdbc.sql("update write_probe set filler = ?")
                    .param("x".repeat(failedBytes))
                    .update());
            write(failedBytes, () -> jdbc.sql("update write_probe set filler = ''")
                    .update());
            failed = false;
            LOG.info("The database can be written again.");
        } catch (DataAccessException | TransactionException e) {
            LOG.debug("The database still cannot be written.", e);
        } finally {
            probedAtNanos = System.nanoTime();
        }
    }

    private synchronized void shutDown(int opening) {
        if (openings.get() != opening) {
            return;
        }
        openings.incrementAndGet();
        if (!failed) {
            LOG.error("The database file cannot be written. Is its disk full? It will be opened again.");
        }
        failed = true;
        try {
            jdbc.sql("shutdown immediately").update();
        } catch (DataAccessException e) {
            LOG.debug("The database had already closed.", e);
        }
        if (pool instanceof HikariDataSource hikari) {
            hikari.getHikariPoolMXBean().softEvictConnections();
        }
    }

    private static boolean hasLostItsFile(@Nullable Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof IOException
                    || (cause instanceof SQLException sql && sql.getErrorCode() == DATABASE_IS_CLOSED)) {
                return true;
            }
        }
        return false;
    }
}
