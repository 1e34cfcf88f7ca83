package cachescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import cachescope.system.model.SqlTable;
import org.junit.jupiter.api.Test;

class MachinesPanelTest extends WindowTest {
  @Test
  void thePanelOffersOwnTablesAppServersAndTheNextSteps() {
    interact(() -> desk.workbench().openSandbox());
    settle();
    interact(
        () ->
            desk.workbench()
                .run(
                    """
                    ```sql run
                    CREATE TABLE prices (id INT PRIMARY KEY, price INT)
                    ```
                    given user 1 Ada
                    show machines
                    start R: get-user 1
                    """));
    settle();
    assertThat(lookup("#table").<SqlTable>queryComboBox().getValue().sqlName()).isEqualTo("prices");
    click("step R");
    assertThat(drawn()).contains("miss");
    click("Add app server");
    click("Add app server");
    interact(() -> lookup("#requestServer").<String>queryComboBox().setValue("s2"));
    interact(() -> lookup("Read").queryButton().fire());
    settle();
    assertThat(drawn()).contains("s1", "s2", "on s2");
  }
}
