package dev.loopscope.service.runs;

import dev.loopscope.intake.QueryFields;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.enums.ParameterIn;
import io.swagger.v3.oas.annotations.media.Schema;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Shows {@code format} in the OpenAPI document of an endpoint that answers with a result. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@Parameter(
        name = QueryFields.FORMAT,
        in = ParameterIn.QUERY,
        description = "The result's form: json, text (a terminal report), svg (a picture for a slide) or chrome-trace"
                + " (for Perfetto and Chrome DevTools). Accept can ask for the first three. svg-steps and svg-time choose"
                + " the picture's layout.",
        schema =
                @Schema(
                        type = "string",
                        allowableValues = {"json", "text", "svg", "svg-steps", "svg-time", "chrome-trace"}))
@interface FormatParameter {}
