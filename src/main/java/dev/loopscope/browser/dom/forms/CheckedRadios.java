package dev.loopscope.browser.dom.forms;

import dev.loopscope.browser.dom.Node;
import dev.loopscope.js.meter.Cost;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The connected radio buttons of a form or tree that are checked, by name. Checking one then needs no walk over the page. */
final class CheckedRadios {
    /** May also hold some that have since been unchecked, renamed or removed. */
    private final Map<String, Set<InputElement>> byName = new HashMap<>();

    /** The checked buttons of its group, which include itself if it is checked. */
    static List<InputElement> inGroupOf(InputElement radio) {
        String name = radio.attribute("name", "");
        if (name.isEmpty() || !radio.isConnected()) {
            return radio.group().stream().filter(InputElement::isChecked).toList();
        }
        FormElement form = radio.form();
        Node root = radio.root();
        // The form that an attribute names can change unannounced, so such a button is filed under its tree.
        filed(form == null || radio.hasAttribute("form") ? root : form, name).add(radio);
        return Stream.of(form, root)
                .filter(Objects::nonNull)
                .flatMap(holder -> current(holder, name).stream())
                .filter(other -> other.form() == form)
                .distinct()
                .toList();
    }

    private static Set<InputElement> current(Node holder, String name) {
        Set<InputElement> known = filed(holder, name);
        holder.meter().charge(Cost.DOM_VISIT, known.size());
        known.removeIf(other -> !other.isChecked() || other.root() != holder.root() || !other.isRadioNamed(name));
        return known;
    }

    private static Set<InputElement> filed(Node holder, String name) {
        return holder.companion("checkedRadios", CheckedRadios.class, CheckedRadios::new)
                .byName
                .computeIfAbsent(name, unused -> new LinkedHashSet<>(2));
    }
}
