package dev.loopscope.service;

import dev.loopscope.sandbox.TooLittleMemoryException;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** Shows the refusal as advice, without a stack trace. */
final class TooLittleMemoryAdvice extends AbstractFailureAnalyzer<TooLittleMemoryException> {
    @Override
    protected FailureAnalysis analyze(Throwable rootFailure, TooLittleMemoryException cause) {
        return new FailureAnalysis(
                cause.getMessage(),
                "Give the machine or container 1 GB or more. With 2 GB, heavy code is compiled.",
                cause);
    }
}
