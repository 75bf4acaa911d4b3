package dev.loopscope.service.http;

import dev.loopscope.intake.TooLargeException;
import dev.loopscope.sandbox.SandboxBusyException;
import dev.loopscope.sandbox.WorkerLostException;
import dev.loopscope.scenario.InvalidScenarioException;
import dev.loopscope.service.metrics.LoopscopeMeters;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.TransactionException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.servlet.resource.NoResourceFoundException;

/** Turns every failure into a problem, whatever the request's Accept header says. */
@RestControllerAdvice
public class Problems {
    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);
    private static final int MAX_LOGGED_CHARS = 8_000;

    private final LoopscopeMeters meters;

    Problems(LoopscopeMeters meters) {
        this.meters = meters;
    }

    @ExceptionHandler
    public void answer(Exception failure, HttpServletResponse response) throws IOException {
        if (response.isCommitted()) {
            return;
        }
        if (failure instanceof ErrorResponse known) {
            known.getHeaders().forEach((name, values) -> values.forEach(value -> response.addHeader(name, value)));
        }
        response.resetBuffer();
        report(failure).writeTo(response);
    }

    /** The problem that tells the client of this failure. It is counted in the meters. */
    public Problem report(Exception failure) {
        Problem problem = explain(failure);
        meters.countProblem(problem.body().status());
        return problem;
    }

    private static Problem explain(Exception failure) {
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof Problem problem) {
            return problem;
        } else if (failure instanceof InvalidScenarioException invalid) {
            return new Problem(HttpStatus.BAD_REQUEST, message, invalid.field().isEmpty() ? null : invalid.field(), 0);
        } else if (failure instanceof TooLargeException) {
            return new Problem(HttpStatus.CONTENT_TOO_LARGE, message);
        } else if (failure instanceof SandboxBusyException) {
            return Problem.busy(message);
        } else if (failure instanceof WorkerLostException) {
            return new Problem(HttpStatus.UNPROCESSABLE_CONTENT, message);
        } else if (failure instanceof CancellationException || failure instanceof IOException) {
            return new Problem(HttpStatus.BAD_REQUEST, "The connection ended before the request did.");
        } else if (failure instanceof InvalidParameterException) {
            return new Problem(HttpStatus.BAD_REQUEST, "The query is not valid. Write a % in it as %25.");
        } else if (failure instanceof MethodArgumentTypeMismatchException mismatch) {
            return new Problem(HttpStatus.BAD_REQUEST, mismatch.getName() + " is not valid.", mismatch.getName(), 0);
        } else if (failure instanceof NoResourceFoundException) {
            return noSuchPath();
        } else if (failure instanceof ErrorResponse known) {
            HttpStatus status = HttpStatus.valueOf(known.getStatusCode().value());
            return new Problem(
                    status, Objects.requireNonNullElse(known.getBody().getDetail(), message));
        }
        return unexpected(failure);
    }

    public static Problem noSuchPath() {
        return new Problem(HttpStatus.NOT_FOUND, "Nothing is at this path. /swagger-ui.html lists the endpoints.");
    }

    private static Problem unexpected(Exception failure) {
        LOG.error("A request failed: {}", asOneLine(failure));
        if (failure instanceof DataAccessException || failure instanceof TransactionException) {
            return Problem.busy("The database is not answering.");
        }
        return new Problem(HttpStatus.INTERNAL_SERVER_ERROR, "This is a fault in Loopscope. Its log has the details.");
    }

    /** A message may quote posted text, which must not forge log lines or steer a terminal. */
    private static String asOneLine(Exception failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        String text = trace.toString();
        return text.substring(0, Math.min(text.length(), MAX_LOGGED_CHARS))
                .replaceAll("[\\p{Cc}\\u2028\\u2029]+", " | ");
    }
}
