package dev.loopscope.service.runs;

import dev.loopscope.export.ChromeTrace;
import dev.loopscope.export.SvgTimeline;
import dev.loopscope.export.TextReport;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.http.MediaType;

/** The forms of a result that the service comes with. */
@Configuration(proxyBeanMethods = false)
class BuiltInForms {
    static final String SVG = "image/svg+xml";

    @Bean
    @Order(0)
    ResultForm textForm() {
        return new ResultForm("text", MediaType.TEXT_PLAIN, TextReport::of);
    }

    /** It comes before the other two, so that Accept picks it. */
    @Bean
    @Order(0)
    ResultForm svgForm() {
        return new ResultForm("svg", MediaType.valueOf(SVG), SvgTimeline::of);
    }

    @Bean
    ResultForm svgStepsForm() {
        return new ResultForm("svg-steps", MediaType.valueOf(SVG), SvgTimeline::bySteps);
    }

    @Bean
    ResultForm svgTimeForm() {
        return new ResultForm("svg-time", MediaType.valueOf(SVG), SvgTimeline::byTime);
    }

    @Bean
    ResultForm chromeTraceForm() {
        return new ResultForm("chrome-trace", MediaType.APPLICATION_JSON, ChromeTrace::of);
    }
}
