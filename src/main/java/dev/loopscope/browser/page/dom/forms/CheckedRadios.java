package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Node;
import dev.loopscope.js.RealmLocal;
import dev.loopscope.js.meter.Cost;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The radio buttons that are checked, by name. Checking one then needs no walk over the page.
 *
 * <p>A connected button is filed under its form or tree. Nothing announces a move among detached trees, so the window
 * also has a file of all its buttons, which serves those while only a few have the name.
 */
final class CheckedRadios {
    private static final RealmLocal<CheckedRadios> OF_WINDOW = new RealmLocal<>(realm -> new CheckedRadios());
    private static final int FEW = 16;

    /** @param formId null for all of that name; else only those whose {@code form} attribute is this */
    private record Key(String name, @Nullable String formId) {}

    /** May also hold some that have since been unchecked, renamed or removed. */
    private final Map<Key, Set<InputElement>> files = new HashMap<>();

    /** Call it when a checked button is new, or has a new name, form or place. */
    static void file(InputElement radio) {
        String name = radio.attribute("name", "");
        Set<InputElement> ofWindow = ofWindow(radio, name);
        if (ofWindow.size() <= FEW) {
            ofWindow.removeIf(other -> !isCheckedAs(other, name));
            ofWindow.add(radio);
        }
        if (radio.isConnected()) {
            FormElement form = radio.form();
            String formId = radio.attribute("form");
            // The form that an attribute names can change unannounced, so such a button is filed under its tree.
            filed(form == null || formId != null ? radio.root() : form, new Key(name, null))
                    .add(radio);
            if (formId != null) {
                filed(radio.root(), new Key(name, formId)).add(radio);
            }
        }
    }

    /** The checked buttons of its group, which include itself if it is checked. */
    static List<InputElement> inGroupOf(InputElement radio) {
        String name = radio.attribute("name", "");
        Set<InputElement> ofWindow = ofWindow(radio, name);
        if (radio.standsAlone() || (!radio.isConnected() && ofWindow.size() > FEW)) {
            return radio.group().stream().filter(InputElement::isChecked).toList();
        }
        FormElement form = radio.form();
        Node root = radio.root();
        Stream<InputElement> known;
        if (!radio.isConnected()) {
            known = ofWindow.stream().filter(other -> isCheckedAs(other, name) && other.root() == root);
        } else if (form == null) {
            known = current(root, new Key(name, null));
        } else {
            known = Stream.concat(current(form, new Key(name, null)), current(root, new Key(name, form.id())));
        }
        return known.filter(other -> other.form() == form).distinct().toList();
    }

    private static Stream<InputElement> current(Node holder, Key key) {
        Set<InputElement> known = filed(holder, key);
        holder.meter().charge(Cost.DOM_VISIT, known.size());
        known.removeIf(other -> !isCheckedAs(other, key.name) || other.root() != holder.root());
        return known.stream();
    }

    private static boolean isCheckedAs(InputElement input, String name) {
        return input.isChecked() && input.isRadioNamed(name);
    }

    private static Set<InputElement> ofWindow(InputElement radio, String name) {
        return radio.scope().realm().get(OF_WINDOW).under(new Key(name, null));
    }

    private static Set<InputElement> filed(Node holder, Key key) {
        return holder.companion("checkedRadios", CheckedRadios.class, CheckedRadios::new)
                .under(key);
    }

    private Set<InputElement> under(Key key) {
        return files.computeIfAbsent(key, unused -> new LinkedHashSet<>(2));
    }
}
