package dev.loopscope.service.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopscope.service.access.AccessProperties;
import dev.loopscope.service.access.Caller;
import dev.loopscope.service.access.Role;
import dev.loopscope.service.http.Bodies;
import dev.loopscope.service.store.ScenarioStore;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.util.HtmlUtils;

/** Serves the two pages. Nothing posted goes into them: their scripts fetch it, and draw it as text. */
@Controller
class PagesController {
    /** With no trusted type allowed, the browser itself refuses to turn any string into markup or code. */
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; base-uri 'none'; form-action 'none';"
            + " require-trusted-types-for 'script'; trusted-types 'none'";

    private final ScenarioStore store;
    private final String parentOrigins;

    PagesController(ScenarioStore store, AccessProperties access) {
        this.store = store;
        this.parentOrigins = HtmlUtils.htmlEscape(String.join(" ", access.allowedOrigins()));
    }

    @GetMapping("/")
    void playground(HttpServletRequest request, HttpServletResponse response) throws IOException {
        write("playground.html", POLICY + "; frame-ancestors 'none'", request, response);
    }

    @GetMapping("/embed/{id}")
    void embed(@PathVariable String id, HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (!store.has(id)) {
            // The page still goes out, so that the frame shows a sentence and not JSON.
            response.setStatus(HttpServletResponse.SC_NOT_FOUND);
        }
        write("embed.html", POLICY, request, response);
    }

    private void write(String name, String policy, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        String page = new ClassPathResource("dev/loopscope/pages/" + name)
                .getContentAsString(UTF_8)
                .replace("{{needsKey}}", String.valueOf(Caller.of(request).role() == Role.VISITOR))
                .replace("{{parentOrigins}}", parentOrigins);
        response.setHeader("Content-Security-Policy", policy);
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-cache");
        Bodies.write(response, "text/html;charset=UTF-8", page.getBytes(UTF_8));
    }
}
