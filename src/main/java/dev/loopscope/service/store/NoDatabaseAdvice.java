package dev.loopscope.service.store;

import java.sql.SQLException;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** Shows why the database did not open, without a stack trace. */
final class NoDatabaseAdvice extends AbstractFailureAnalyzer<SQLException> {
    @Override
    protected FailureAnalysis analyze(Throwable rootFailure, SQLException cause) {
        return new FailureAnalysis(
                "The database did not open: " + cause.getMessage(),
                "Set loopscope.data-dir to a folder that can be written and that no other service uses, or check"
                        + " spring.datasource.url.",
                cause);
    }
}
