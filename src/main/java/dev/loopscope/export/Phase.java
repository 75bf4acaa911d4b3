package dev.loopscope.export;

import dev.loopscope.result.Interaction;

/** The three parts of an interaction. */
enum Phase {
    INPUT_DELAY("input delay"),
    PROCESSING("processing"),
    PRESENTATION("presentation");

    final String label;

    Phase(String label) {
        this.label = label;
    }

    double startMs(Interaction interaction) {
        return switch (this) {
            case INPUT_DELAY -> interaction.startMs();
            case PROCESSING -> INPUT_DELAY.endMs(interaction);
            case PRESENTATION -> PROCESSING.endMs(interaction);
        };
    }

    double endMs(Interaction interaction) {
        return startMs(interaction)
                + switch (this) {
                    case INPUT_DELAY -> interaction.inputDelayMs();
                    case PROCESSING -> interaction.processingMs();
                    case PRESENTATION -> interaction.presentationDelayMs();
                };
    }
}
