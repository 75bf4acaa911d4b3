package dev.loopscope.service.access;

import dev.loopscope.service.http.HeapBudget;
import dev.loopscope.service.http.HeapShare;
import dev.loopscope.service.http.Problem;
import dev.loopscope.service.http.Problems;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** The gate that every request passes. There are no sessions or cookies, so it is one filter and not a chain. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
class AccessFilter extends HttpFilter {
    private final BrowserRules browserRules;
    private final Callers callers;
    private final RateLimits rateLimits;
    private final Problems problems;
    private final HeapBudget heap;
    private final String actuatorPath;

    AccessFilter(
            BrowserRules browserRules,
            Callers callers,
            RateLimits rateLimits,
            Problems problems,
            HeapBudget heap,
            @Value("${management.endpoints.web.base-path:/actuator}") String actuatorPath) {
        this.browserRules = browserRules;
        this.callers = callers;
        this.rateLimits = rateLimits;
        this.problems = problems;
        this.heap = heap;
        this.actuatorPath = actuatorPath.replaceFirst("/$", "");
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        String path = request.getServletPath();
        browserRules.addHeaders(path, response);
        HeapShare share = heap.open(request);
        try (share) {
            browserRules.checkHost(request);
            if (!browserRules.checkOrigin(request, response)) {
                admit(request, path);
                chain.doFilter(request, response);
            }
        } catch (Problem problem) {
            problems.answer(problem, response);
        }
    }

    private void admit(HttpServletRequest request, String path) {
        // Spring routes by the raw path and we check the normalised one, so the two must be the same.
        if (!request.getRequestURI().equals(request.getContextPath() + path)) {
            throw Problems.noSuchPath();
        }
        Caller caller = callers.identify(request);
        if (Role.isUnder(path, "/api")) {
            rateLimits.charge(caller.client().id(), 1);
        }
        if (caller.role() != Role.TRUSTED
                && caller.role().compareTo(Role.neededFor(request.getMethod(), path, actuatorPath)) < 0) {
            throw callers.refusal();
        }
        HeapShare.of(request).belongsTo(caller.client().id());
        request.setAttribute(Caller.ATTRIBUTE, caller);
    }
}
