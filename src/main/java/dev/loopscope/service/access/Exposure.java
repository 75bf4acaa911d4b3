package dev.loopscope.service.access;

import java.net.InetAddress;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Whether other machines can reach the service. If they can, it refuses to start without keys or public use. */
@Component
class Exposure {
    private final boolean loopbackOnly;

    Exposure(Environment environment, AccessProperties access) {
        InetAddress address = Binder.get(environment)
                .bind("server.address", InetAddress.class)
                .orElse(null);
        loopbackOnly = address != null && address.isLoopbackAddress();
        if (!loopbackOnly && access.apiKeys().isEmpty() && !access.publicUse()) {
            throw new UnguardedException();
        }
    }

    boolean isLoopbackOnly() {
        return loopbackOnly;
    }

    static final class UnguardedException extends IllegalStateException {
        UnguardedException() {
            super("server.address is not loopback, and neither loopscope.api-keys nor loopscope.public-use is set.");
        }
    }

    /** Shows the refusal as advice, without a stack trace. */
    static final class Advice extends AbstractFailureAnalyzer<UnguardedException> {
        @Override
        protected FailureAnalysis analyze(Throwable rootFailure, UnguardedException cause) {
            return new FailureAnalysis(
                    cause.getMessage(),
                    "Set LOOPSCOPE_API_KEYS to a secret, such as the output of `openssl rand -hex 24`, "
                            + "or set LOOPSCOPE_PUBLIC_USE=true to let anyone run scenarios.",
                    cause);
        }
    }
}
