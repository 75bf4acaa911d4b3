package dev.loopscope.browser.page.input.keyboard;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyTest {
    @ParameterizedTest
    @CsvSource({"enter, Enter", "Return, Enter", "ESC, Escape", "Space, ' '", "ctrl+shift+down, Control+Shift+ArrowDown"
    })
    void aKeyMayGoByTheNameThatPeopleGiveIt(String written, String standard) {
        assertThat(Key.chord(written)).isEqualTo(Key.chord(standard));
    }

    @ParameterizedTest
    @CsvSource({"a", "A", "AudioVolumeUp"})
    void anyOtherNameStaysAsItIs(String name) {
        assertThat(Key.chord(name)).extracting(Key::name).containsExactly(name);
    }
}
