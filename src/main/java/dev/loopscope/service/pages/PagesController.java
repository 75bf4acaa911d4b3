package dev.loopscope.service.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopscope.service.access.AccessProperties;
import dev.loopscope.service.access.Caller;
import dev.loopscope.service.access.Role;
import dev.loopscope.service.http.Bodies;
import dev.loopscope.service.posted.KnownScenarios;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.util.HtmlUtils;

/** Serves the pages. Nothing posted goes into them: their scripts fetch it, and draw it. */
@Controller
class PagesController {
    /** With no trusted type allowed, the browser itself refuses to turn any string into markup or code. */
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none';"
            + " require-trusted-types-for 'script'; trusted-types 'none'";

    /** The player builds a posted page in this frame, so the frame shares its origin. Nothing in it can run or load. */
    private static final String SCREEN_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:;"
            + " base-uri 'none'; form-action 'none'; sandbox allow-same-origin";

    private final KnownScenarios known;
    private final String parentOrigins;

    PagesController(KnownScenarios known, AccessProperties access) {
        this.known = known;
        this.parentOrigins = HtmlUtils.htmlEscape(String.join(" ", access.allowedOrigins()));
    }

    @GetMapping("/")
    void playground(HttpServletRequest request, HttpServletResponse response) throws IOException {
        write(page("playground", "./", request), POLICY + "; frame-ancestors 'none'", response);
    }

    @GetMapping("/embed/{id}")
    void embed(@PathVariable String id, HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (!known.has(id)) {
            // The page still goes out, so that the frame shows a sentence and not JSON.
            response.setStatus(HttpServletResponse.SC_NOT_FOUND);
        }
        write(page("embed", "../", request), POLICY, response);
    }

    @GetMapping("/embed/screen")
    void screen(HttpServletResponse response) throws IOException {
        response.setHeader("X-DNS-Prefetch-Control", "off");
        write("<!doctype html>", SCREEN_POLICY, response);
    }

    private String page(String name, String root, HttpServletRequest request) throws IOException {
        return read("shell")
                .replace("{{body}}", read(name))
                .replace("{{page}}", name)
                .replace("{{root}}", root)
                .replace("{{needsKey}}", String.valueOf(Caller.of(request).role() == Role.VISITOR))
                .replace("{{parentOrigins}}", name.equals("embed") ? parentOrigins : "");
    }

    private static String read(String name) throws IOException {
        return new ClassPathResource("dev/loopscope/pages/" + name + ".html").getContentAsString(UTF_8);
    }

    private static void write(String page, String policy, HttpServletResponse response) throws IOException {
        response.setHeader("Content-Security-Policy", policy);
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-cache");
        Bodies.write(response, "text/html;charset=UTF-8", page.getBytes(UTF_8));
    }
}
