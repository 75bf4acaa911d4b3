package dev.loopscope.browser.page.css.selectors;

import dev.loopscope.browser.page.dom.Element;
import dev.loopscope.browser.page.dom.Names;
import dev.loopscope.js.RealmLocal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The names that rules are filed under, written as in a selector: {@code #menu}, {@code .open}, {@code li} or {@code [href}. */
public final class Keys {
    /** Every element has this one. */
    public static final String ANY = "*";

    private static final int MOST_CLASS_LISTS_KEPT = 4_096;

    /** By the text of a class attribute. A page repeats a few of those over and over. */
    private static final RealmLocal<Map<String, List<String>>> OF_CLASS_LISTS =
            new RealmLocal<>(realm -> new HashMap<>());

    private Keys() {}

    public static List<String> of(Element element) {
        List<String> keys = new ArrayList<>();
        keys.add(ANY);
        keys.add(Names.lower(element.localName()));
        keys.add(ofId(element.id()));
        keys.addAll(ofClasses(element));
        element.forEachAttributeName(name -> {
            String key = ofAttribute(name);
            if (canFileUnder(key)) {
                keys.add(key);
            }
        });
        return keys;
    }

    /** Ids and classes have no case here, since they have none in quirks mode. */
    public static String ofId(String id) {
        return "#" + Names.lower(id);
    }

    public static String ofClass(String name) {
        return "." + Names.lower(name);
    }

    /** It has no prefix and no case, so that it covers every way to match the name. */
    public static String ofAttribute(String name) {
        return "[" + Names.lower(name.substring(name.lastIndexOf(':') + 1));
    }

    /** Nearly every element has a class, and a style attribute may be yet to be written. */
    static boolean canFileUnder(String attributeKey) {
        return !attributeKey.equals("[class") && !attributeKey.equals("[id") && !attributeKey.equals("[style");
    }

    private static List<String> ofClasses(Element element) {
        Map<String, List<String>> known = element.scope().realm().get(OF_CLASS_LISTS);
        if (known.size() == MOST_CLASS_LISTS_KEPT) {
            known.clear();
        }
        return known.computeIfAbsent(
                element.attribute("class", ""),
                text -> Names.words(text).stream().map(Keys::ofClass).toList());
    }
}
