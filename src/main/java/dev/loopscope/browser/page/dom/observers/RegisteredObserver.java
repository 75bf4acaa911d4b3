package dev.loopscope.browser.page.dom.observers;

import dev.loopscope.browser.page.dom.Name;
import dev.loopscope.js.Call;
import dev.loopscope.js.JsValue;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One observer's interest in one node. A transient one, which follows a removed subtree, shares its source's options. */
public record RegisteredObserver(MutationObserver observer, Options options, boolean isTransient) {
    record Options(
            boolean childList,
            boolean attributes,
            boolean characterData,
            boolean subtree,
            boolean attributeOldValue,
            boolean characterDataOldValue,
            @Nullable Set<String> attributeFilter) {

        static Options from(Call call) {
            JsValue init = call.options(1);
            JsValue filter = init.get("attributeFilter");
            JsValue attributeOld = init.get("attributeOldValue");
            JsValue textOld = init.get("characterDataOldValue");
            Options options = new Options(
                    init.get("childList").toBoolean(),
                    orElse(init.get("attributes"), !attributeOld.isUndefined() || !filter.isUndefined()),
                    orElse(init.get("characterData"), !textOld.isUndefined()),
                    init.get("subtree").toBoolean(),
                    attributeOld.toBoolean(),
                    textOld.toBoolean(),
                    filter.isUndefined()
                            ? null
                            : call.sequence(filter).stream()
                                    .map(JsValue::toText)
                                    .collect(Collectors.toSet()));
            String fault = options.fault();
            if (fault != null) {
                throw call.typeError("The options object " + fault);
            }
            return options;
        }

        boolean wants(Name attribute) {
            return attributes
                    && (attributeFilter == null
                            || (attribute.namespace() == null && attributeFilter.contains(attribute.local())));
        }

        private @Nullable String fault() {
            if (!attributes && (attributeOldValue || attributeFilter != null)) {
                return "may only set " + (attributeOldValue ? "'attributeOldValue' to true" : "'attributeFilter'")
                        + " when 'attributes' is true or not present.";
            }
            if (!characterData && characterDataOldValue) {
                return "may only set 'characterDataOldValue' to true when 'characterData' is true or not present.";
            }
            return childList || attributes || characterData
                    ? null
                    : "must set at least one of 'attributes', 'characterData', or 'childList' to true.";
        }

        private static boolean orElse(JsValue given, boolean implied) {
            return given.isUndefined() ? implied : given.toBoolean();
        }
    }
}
