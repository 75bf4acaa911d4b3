package dev.loopscope.browser.page.input.keyboard;

import dev.loopscope.browser.page.dom.forms.OptionElement;
import dev.loopscope.browser.page.dom.forms.SelectElement;
import dev.loopscope.browser.page.input.Controls;
import dev.loopscope.browser.policy.Chromium;
import dev.loopscope.js.RealmLocal;
import java.util.List;

/** Letters typed at a select pick the option that starts with them. One letter, repeated, steps through its options. */
final class TypeAhead {
    private static final RealmLocal<TypeAhead> OF_REALM = new RealmLocal<>(realm -> new TypeAhead());

    private String typed = "";
    private long lastPs;

    private TypeAhead() {}

    static void type(SelectElement select, String letter) {
        select.scope().realm().get(OF_REALM).search(select, letter);
    }

    private void search(SelectElement select, String letter) {
        long now = select.meter().now();
        typed = now - lastPs > Chromium.TYPE_AHEAD_PAUSE_PS ? letter : typed + letter;
        lastPs = now;
        boolean steps = typed.replace(letter, "").isEmpty();
        String start = steps ? letter : typed;
        List<OptionElement> options = select.options();
        int chosen = select.selection().isEmpty()
                ? -1
                : options.indexOf(select.selection().get(0));
        for (int i = 0; i < options.size(); i++) {
            OptionElement option = options.get(Math.floorMod(chosen + i + (steps ? 1 : 0), options.size()));
            if (!option.isDisabled() && option.text().regionMatches(true, 0, start, 0, start.length())) {
                Controls.choose(option);
                return;
            }
        }
    }
}
