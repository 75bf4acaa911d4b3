package dev.loopscope.js;

import dev.loopscope.js.meter.Script;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where a realm's ES modules come from. Methods throw the JavaScript errors that their runtime would. */
public interface ModuleSource {
    /** What a URL holds. */
    sealed interface Body {}

    record Code(Script script) implements Body {}

    /** A module with fixed exports, as JSON, CommonJS and built-in ones are. The values are asked for when it runs. */
    record Exports(List<String> names, Supplier<List<JsValue>> values) implements Body {}

    /** The URL that a specifier names. Each URL is loaded once. */
    String resolve(String specifier, @Nullable String referrerUrl);

    /** As {@link #resolve}, for {@code import()}. */
    default String resolveDynamic(String specifier, @Nullable String referrerUrl) {
        return resolve(specifier, referrerUrl);
    }

    /** The type is the import's {@code type} attribute, if it has one. */
    Body load(String url, @Nullable String type);

    /** Runs the rest of an {@code import()} in a later job, as fetching the module would. */
    void afterFetching(String url, Runnable rest);

    /** Runs the step that settles the promise of an {@code import()}, now or in a later job. */
    default void settleImport(Runnable step) {
        step.run();
    }

    /** What an {@code import()} of that URL rejects with, when loading has thrown that. */
    default JsValue dynamicError(String url, Thrown thrown) {
        return thrown.value();
    }

    default void describe(JsValue importMeta, String url) {
        importMeta.define("url", url);
        importMeta.define("resolve", Realm.current().newFunction("resolve", call -> resolve(call.text(0), url)));
    }
}
