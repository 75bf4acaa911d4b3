package dev.loopscope.browser.page.dom.members;

import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.js.JsValue;
import dev.loopscope.js.Members;
import java.util.function.Consumer;

/** The members that a handler in an attribute does not see as variables, so that {@code onclick="remove()"} calls the page's own. */
final class Unscopables {
    private Unscopables() {}

    static <T extends Node> Consumer<Members<T>> of(String names) {
        return members -> members.value(JsValue.UNSCOPABLES, realm -> {
            JsValue list = realm.newObject();
            list.setPrototype(JsValue.NULL);
            Names.words(names).forEach(name -> list.define(name, true));
            return list;
        });
    }
}
