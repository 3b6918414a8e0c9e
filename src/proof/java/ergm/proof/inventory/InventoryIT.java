package ergm.proof.inventory;

import static org.junit.jupiter.api.Assertions.assertEquals;

import ergm.proof.Effort;
import ergm.proof.Sources;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** The kernel, the lemmas and the hints keep the rules. */
class InventoryIT {
  @Test
  void everyMethodHasATotalContractAndNothingIsAssumed() throws IOException {
    assertEquals("", String.join("\n", Inventory.breaches(Sources.real(), Effort.full())));
  }
}
