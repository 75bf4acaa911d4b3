package dev.loopscope.service;

class SavedScenariosTest extends SavedScenariosContract {
    @Override
    protected String startDatabase() {
        return "jdbc:h2:mem:saved;DB_CLOSE_DELAY=-1";
    }
}
