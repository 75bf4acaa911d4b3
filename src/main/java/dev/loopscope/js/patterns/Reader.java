package dev.loopscope.js.patterns;

import org.graalvm.shadowed.com.ibm.icu.text.UnicodeSet;
import org.jspecify.annotations.Nullable;

/** Reads the characters, escapes and classes of a pattern that the engine has already found valid. */
final class Reader {
    final String source;
    final boolean unicode;
    int at;

    /** It has met something that is only approximated. */
    boolean approximate;

    private final boolean nestsClasses;
    private final boolean foldsProperties;

    Reader(String source, String flags) {
        this.source = source;
        this.nestsClasses = flags.contains("v");
        this.foldsProperties = nestsClasses && flags.contains("i");
        this.unicode = nestsClasses || flags.contains("u");
    }

    boolean ended() {
        return at >= source.length();
    }

    /** -1 at the end. */
    int peek() {
        return ended() ? -1 : source.charAt(at);
    }

    boolean take(String text) {
        boolean found = source.startsWith(text, at);
        at += found ? text.length() : 0;
        return found;
    }

    /** The text up to that character, which is skipped too. */
    String until(char end) {
        String text = source.substring(at, source.indexOf(end, at));
        at += text.length() + 1;
        return text;
    }

    /** Up to that many digits; -1 if there are none. */
    int number(int radix, int mostDigits) {
        long value = -1;
        for (int i = 0; i < mostDigits && peek() < CharClass.ASCII && Character.digit(peek(), radix) >= 0; i++) {
            value = Math.min(Math.max(value, 0) * radix + Character.digit(source.charAt(at++), radix), Term.UNBOUNDED);
        }
        return (int) value;
    }

    /** One character, written plainly or as an escape. */
    int character() {
        return take("\\") ? escape() : plain();
    }

    /** The members of {@code \d} and its like; null, with nothing read, if none is next. */
    @Nullable
    UnicodeSet shorthand() {
        char letter = peek() == '\\' ? source.charAt(at + 1) : ' ';
        if ((unicode ? "dDwWsSpP" : "dDwWsS").indexOf(letter) < 0) {
            return null;
        }
        at += 2;
        UnicodeSet members =
                switch (letter) {
                    case 'd', 'D' -> new UnicodeSet('0', '9');
                    case 'w', 'W' -> CharClass.words();
                    case 's', 'S' -> CharClass.spaces();
                    default -> property(until('}'));
                };
        return Character.isUpperCase(letter) ? members.complement() : members;
    }

    /** The members of a class, from after its {@code [} or {@code [^} to after its {@code ]}. */
    UnicodeSet members() {
        UnicodeSet members = new UnicodeSet();
        while (!take("]")) {
            if (nestsClasses && take("--")) {
                members.removeAll(operand());
            } else if (nestsClasses && take("&&")) {
                members.retainAll(operand());
            } else {
                members.addAll(operand());
            }
        }
        return members;
    }

    private UnicodeSet operand() {
        if (nestsClasses && take("[")) {
            return take("^") ? members().complement() : members();
        }
        if (nestsClasses && take("\\q{")) {
            approximate = true;
            return new UnicodeSet().addAll(until('}'));
        }
        UnicodeSet shorthand = shorthand();
        if (shorthand != null) {
            return shorthand;
        }
        int first = character();
        if (peek() != '-' || source.startsWith("-]", at) || (nestsClasses && source.startsWith("--", at))) {
            return new UnicodeSet(first, first);
        }
        at++;
        UnicodeSet noEnd = shorthand();
        return noEnd != null ? noEnd.add(first).add('-') : new UnicodeSet().add(first, character());
    }

    /** ICU's tables may be of another version of Unicode than the engine's, and a property of strings has no place here. */
    private UnicodeSet property(String opened) {
        approximate = true;
        try {
            UnicodeSet members = new UnicodeSet("\\p" + opened + "}");
            return (foldsProperties ? members.closeOver(UnicodeSet.CASE_INSENSITIVE) : members).removeAllStrings();
        } catch (IllegalArgumentException unknown) {
            return new UnicodeSet();
        }
    }

    private int plain() {
        int character = unicode ? source.codePointAt(at) : source.charAt(at);
        at += Character.charCount(character);
        return character;
    }

    private int escape() {
        if (peek() >= '0' && peek() <= '7') {
            return number(8, peek() <= '3' ? 3 : 2);
        }
        int letter = plain();
        return switch (letter) {
            case 'b', 't', 'n', 'v', 'f', 'r' -> '\b' + "btnvfr".indexOf(letter);
            case 'c' -> control();
            case 'x' -> hex(2, letter);
            case 'u' -> unicode ? codePoint() : hex(4, letter);
            default -> letter;
        };
    }

    private int control() {
        if (peek() < CharClass.ASCII && Character.isLetter(peek())) {
            return plain() % 32;
        }
        approximate = true;
        at--;
        return '\\';
    }

    private int codePoint() {
        if (take("{")) {
            return Integer.parseInt(until('}'), 16);
        }
        int lead = hex(4, 'u');
        int afterLead = at;
        int trail = Character.isHighSurrogate((char) lead) && take("\\u") ? hex(4, 'u') : 0;
        if (Character.isLowSurrogate((char) trail)) {
            return Character.toCodePoint((char) lead, (char) trail);
        }
        at = afterLead;
        return lead;
    }

    private int hex(int digits, int otherwise) {
        int start = at;
        int value = number(16, digits);
        if (at - start == digits) {
            return value;
        }
        at = start;
        return otherwise;
    }
}
