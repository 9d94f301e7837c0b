// SPDX-License-Identifier: MIT OR Apache-2.0
pragma solidity ^0.8.20;

/// @notice The contract that `zk-sudoku export solidity` writes for a 9x9 key.
interface ISudokuVerifier {
    function verifyProof(uint256[8] calldata proof, uint256[3] calldata input) external view;
}

/// @title Pays the first account that proves it has solved one 9x9 puzzle
/// @notice An unaudited example. Whoever knows the solution can claim, the organiser too, so
/// there is no refund function. The prize of a puzzle with no solution is locked for good.
contract SudokuBounty {
    uint256 private constant SIDE = 9;
    uint256 private constant CELLS = SIDE * SIDE;
    uint256 private constant CELLS_PER_INPUT = 76;

    ISudokuVerifier public immutable VERIFIER;
    uint256 private immutable FIRST_CELLS;
    uint256 private immutable LAST_CELLS;

    /// @notice The puzzle, as `zk-sudoku show --format line` prints it.
    string public puzzle;
    /// @notice Zero until the prize is paid.
    address public winner;

    event Solved(address indexed winner, uint256 prize);

    error NotAVerifier();
    error NotAPuzzle();
    error AlreadyPaid();
    error PaymentFailed();

    /// @param verifier A verifier for a key whose set-up secrets nobody knows.
    /// @param line 81 characters: 1-9 for a given, `.` for a blank.
    constructor(ISudokuVerifier verifier, string memory line) payable {
        if (address(verifier).code.length == 0) revert NotAVerifier();
        VERIFIER = verifier;
        puzzle = line;
        (FIRST_CELLS, LAST_CELLS) = pack(line);
    }

    /// @notice Pays the caller, given a proof made with `--context` set to the caller's address.
    /// @dev The caller supplies no public input, so a copied proof is useless to anyone else.
    function claim(uint256[8] calldata proof) external {
        if (winner != address(0)) revert AlreadyPaid();
        VERIFIER.verifyProof(proof, [FIRST_CELLS, LAST_CELLS, uint256(uint160(msg.sender))]);

        winner = msg.sender;
        uint256 prize = address(this).balance;
        emit Solved(msg.sender, prize);
        (bool paid,) = msg.sender.call{value: prize}("");
        if (!paid) revert PaymentFailed();
    }

    /// @notice A puzzle's two public inputs: its cells as decimal digits, the first cell lowest,
    /// with the size tagged on at 2^224.
    function pack(string memory line) public pure returns (uint256 first, uint256 last) {
        bytes memory cells = bytes(line);
        if (cells.length != CELLS) revert NotAPuzzle();
        for (uint256 i = CELLS; i > 0; --i) {
            uint256 digit = digitOf(cells[i - 1]);
            if (i > CELLS_PER_INPUT) last = last * (SIDE + 1) + digit;
            else first = first * (SIDE + 1) + digit;
        }
        last += SIDE << 224;
    }

    function digitOf(bytes1 cell) private pure returns (uint256) {
        if (cell == ".") return 0;
        if (cell < "1" || cell > "9") revert NotAPuzzle();
        return uint8(cell) - uint8(bytes1("0"));
    }
}
