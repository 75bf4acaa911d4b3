package dev.loopscope.browser.dom.forms;

import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A window's connected radio buttons that are checked, by name. Checking one then needs no walk over the page. */
final class CheckedRadios {
    private static final RealmLocal<CheckedRadios> OF_REALM = new RealmLocal<>(realm -> new CheckedRadios());

    /** May also hold some that have since been unchecked, renamed or removed. */
    private final Map<String, Set<InputElement>> byName = new HashMap<>();

    /** The checked buttons of its group, which include itself if it is checked. */
    static List<InputElement> inGroupOf(InputElement radio) {
        String name = radio.attribute("name", "");
        if (name.isEmpty() || !radio.isConnected()) {
            return radio.group().stream().filter(InputElement::isChecked).toList();
        }
        Set<InputElement> known =
                radio.scope().realm().get(OF_REALM).byName.computeIfAbsent(name, unused -> new LinkedHashSet<>(2));
        known.add(radio);
        radio.meter().charge(Cost.DOM_VISIT, known.size());
        known.removeIf(other -> !other.isChecked() || !other.isConnected() || !other.isRadioNamed(name));
        FormElement form = radio.form();
        return known.stream()
                .filter(other -> other.root() == radio.root() && other.form() == form)
                .toList();
    }
}
