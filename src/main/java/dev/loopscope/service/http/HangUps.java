package dev.loopscope.service.http;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ActionCode;
import org.springframework.boot.tomcat.ConfigurableTomcatWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/** Tells whether a waiting client has closed its connection. The servlet API only finds that out by writing to it. */
@Component
public class HangUps implements WebServerFactoryCustomizer<ConfigurableTomcatWebServerFactory> {
    private static final String CONNECTION = HangUps.class.getName();

    @Override
    public void customize(ConfigurableTomcatWebServerFactory factory) {
        factory.addEngineValves(new ValveBase(true) {
            @Override
            public void invoke(Request request, Response response) throws IOException, ServletException {
                request.setAttribute(CONNECTION, request.getCoyoteRequest());
                getNext().invoke(request, response);
            }
        });
    }

    /** Call it on the request's thread, after the body has been read. */
    public static boolean hasHungUp(HttpServletRequest request) {
        // Tomcat reports the end of the stream as one available byte, which is then not in its buffer.
        return request.getAttribute(CONNECTION) instanceof org.apache.coyote.Request connection
                && available(connection, true) > 0
                && available(connection, false) == 0;
    }

    /** Has the connection closed after the answer. Tomcat would otherwise hold a thread to read the body to its end. */
    static void leaveBodyUnread(HttpServletRequest request) {
        if (request.getAttribute(CONNECTION) instanceof org.apache.coyote.Request connection) {
            connection.action(ActionCode.DISABLE_SWALLOW_INPUT, null);
        }
    }

    private static int available(org.apache.coyote.Request connection, boolean readSocket) {
        connection.action(ActionCode.AVAILABLE, readSocket);
        return connection.getAvailable();
    }
}
