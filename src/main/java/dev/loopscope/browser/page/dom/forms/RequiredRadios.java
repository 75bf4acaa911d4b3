package dev.loopscope.browser.page.dom.forms;

import dev.loopscope.browser.page.dom.Cached;
import dev.loopscope.browser.page.dom.Node;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The groups of a form or tree in which some radio button is required. Validating them all then takes one walk. */
final class RequiredRadios {
    private record Group(@Nullable FormElement form, String name) {
        Group(InputElement radio) {
            this(radio.form(), radio.attribute("name", ""));
        }
    }

    private final Cached<Set<Group>> groups;

    private RequiredRadios(Node scope) {
        groups =
                new Cached<>(scope.forest(), () -> scope
                        .findAll(
                                InputElement.class,
                                input -> input.type().equals("radio") && input.hasAttribute("required"))
                        .stream()
                        .map(Group::new)
                        .collect(Collectors.toSet()));
    }

    static boolean anyInGroupOf(InputElement radio) {
        return radio.hasAttribute("required")
                || (!radio.standsAlone() && of(radio.groupScope()).groups.get().contains(new Group(radio)));
    }

    /** Its {@code required} attribute has changed. */
    static void changed(InputElement radio) {
        if (!radio.standsAlone()) {
            of(radio.root()).groups.forget();
            of(radio.groupScope()).groups.forget();
        }
    }

    private static RequiredRadios of(Node scope) {
        return scope.companion("requiredRadios", RequiredRadios.class, () -> new RequiredRadios(scope));
    }
}
