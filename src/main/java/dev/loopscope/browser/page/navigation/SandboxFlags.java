package dev.loopscope.browser.page.navigation;

import dev.loopscope.browser.page.dom.Names;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a frame's <a href="https://html.spec.whatwg.org/#sandboxing">{@code sandbox}</a>, and those around it, leave it free to do. */
public record SandboxFlags(Set<Permission> allowed) {
    public enum Permission {
        FORMS,
        MODALS,
        POPUPS,
        POPUPS_TO_ESCAPE_SANDBOX,
        SAME_ORIGIN,
        SCRIPTS,
        TOP_NAVIGATION,
        TOP_NAVIGATION_BY_USER_ACTIVATION;

        String keyword() {
            return "allow-" + name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    static final SandboxFlags NONE = new SandboxFlags(Set.of(Permission.values()));

    @SuppressWarnings("ReferenceEquality") // An attribute that allows all still makes a sandbox.
    boolean isActive() {
        return this != NONE;
    }

    /** True also for those that govern nothing that Loopscope has. */
    public static boolean isKeyword(String word) {
        return Stream.of(Permission.values())
                        .anyMatch(permission -> permission.keyword().equals(word))
                || Names.hasWord(
                        "allow-downloads allow-orientation-lock allow-pointer-lock allow-presentation"
                                + " allow-storage-access-by-user-activation allow-top-navigation-to-custom-protocols",
                        word);
    }

    public boolean allows(Permission permission) {
        return allowed.contains(permission);
    }

    /** With the limits of that attribute too, if there is one. */
    SandboxFlags narrowedBy(@Nullable String attribute) {
        if (attribute == null) {
            return this;
        }
        List<String> keywords = Names.words(Names.lower(attribute));
        return new SandboxFlags(allowed.stream()
                .filter(permission -> keywords.contains(permission.keyword()))
                .collect(Collectors.toUnmodifiableSet()));
    }
}
