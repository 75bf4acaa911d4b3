package dev.loopscope.service.http;

import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.apache.coyote.ActionCode;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.tomcat.ConfigurableTomcatWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Gives a problem, and no HTML page, to the requests that Tomcat refuses before the service sees them. */
@Component
class TomcatProblems implements WebServerFactoryCustomizer<ConfigurableTomcatWebServerFactory> {
    @Override
    public void customize(ConfigurableTomcatWebServerFactory factory) {
        // The valve that is added last reports first, and Spring Boot's own then finds nothing to do.
        factory.addContextCustomizers(
                context -> context.getParent().getPipeline().addValve(new Valve()));
    }

    private static final class Valve extends ErrorReportValve {
        @Override
        protected void report(Request request, Response response, @Nullable Throwable failure) {
            HttpStatus status = HttpStatus.resolve(response.getStatus());
            if (status == null
                    || !status.isError()
                    || response.getContentWritten() > 0
                    || !response.setErrorReported()) {
                return;
            }
            String detail =
                    switch (status) {
                        case BAD_REQUEST ->
                            "The address or the headers are too long or not valid. In an address, write a space as %20, # as %23 and % as %25.";
                        case REQUEST_TIMEOUT ->
                            "The body stopped arriving before it reached its Content-Length (server.tomcat.connection-timeout).";
                        default -> status.getReasonPhrase() + ".";
                    };
            try {
                new Problem(status, detail).writeTo(response);
            } catch (IOException | IllegalStateException e) {
                response.getCoyoteResponse().action(ActionCode.CLOSE_NOW, e);
            }
        }
    }
}
