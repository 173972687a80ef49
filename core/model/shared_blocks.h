#pragma once

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

namespace stepscope {

/// A list in blocks that its copies share, so that a copy is cheap and another thread may read it.
template <typename Item, std::size_t BlockSize>
class SharedBlocks {
    using Block = std::vector<Item>;

public:
    /// A position, which is valid until the list changes.
    class Cursor {
    public:
        [[nodiscard]] bool atEnd() const { return m_item == m_end; }
        [[nodiscard]] const Item& operator*() const { return *m_item; }
        [[nodiscard]] const Item* operator->() const { return m_item; }
        Cursor& operator++()
        {
            if (++m_item == m_end && m_block < m_list->m_full.size())
                *this = Cursor(*m_list, m_block + 1, 0);
            return *this;
        }

    private:
        friend SharedBlocks;
        Cursor(const SharedBlocks& list, std::size_t block, std::size_t offset)
            : m_list(&list),
              m_block(block),
              m_item(list.blockAt(block).data() + offset),
              m_end(list.blockAt(block).data() + list.blockAt(block).size())
        {}

        const SharedBlocks* m_list;
        std::size_t m_block;
        const Item* m_item;
        const Item* m_end;
    };

    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] bool empty() const { return m_size == 0; }
    [[nodiscard]] const Item& back() const { return m_open.empty() ? m_lasts.back() : m_open.back(); }
    /// Only for a list that has never been changed but by `append()`.
    [[nodiscard]] const Item& operator[](std::size_t index) const
    {
        return blockAt(index / BlockSize)[index % BlockSize];
    }
    [[nodiscard]] Cursor first() const { return Cursor(*this, 0, 0); }

    /// The first item for which `isBefore` is false. It must be true of all those before, and of no other.
    template <typename Predicate>
    [[nodiscard]] Cursor firstNot(Predicate isBefore) const
    {
        const std::size_t index = firstBlockNot(isBefore);
        const Block& block = blockAt(index);
        return Cursor(
            *this, index,
            static_cast<std::size_t>(std::ranges::partition_point(block, isBefore) - block.begin()));
    }

    /// The item in front of that one. Null if there is none.
    template <typename Predicate>
    [[nodiscard]] const Item* lastThat(Predicate isBefore) const
    {
        const std::size_t index = firstBlockNot(isBefore);
        const auto next = std::ranges::partition_point(blockAt(index), isBefore);
        if (next != blockAt(index).begin())
            return &next[-1];
        return index > 0 ? &m_lasts[index - 1] : nullptr;
    }

    void append(Item item)
    {
        m_open.push_back(std::move(item));
        ++m_size;
        if (m_open.size() < BlockSize)
            return;
        m_lasts.push_back(m_open.back());
        m_full.push_back(std::make_shared<const Block>(std::exchange(m_open, {})));
    }

    /// Puts it in front of `firstNot(isBefore)`.
    template <typename Predicate>
    void insert(Item item, Predicate isBefore)
    {
        if (empty() || isBefore(back())) {
            append(std::move(item));
            return;
        }
        edit(firstBlockNot(isBefore), [&](Block& block) {
            block.insert(std::ranges::partition_point(block, isBefore), std::move(item));
        });
    }

    /// Removes the items that `isUnwanted` names. It looks only from `firstNot(isBefore)` on, and ends
    /// with the block that has the first item that `isAfter`.
    template <typename Before, typename After, typename Unwanted>
    void removeIf(Before isBefore, After isAfter, Unwanted isUnwanted)
    {
        bool isLast = false;
        for (std::size_t index = firstBlockNot(isBefore); !isLast; ++index) {
            isLast = index == m_full.size() || isAfter(m_lasts[index]);
            if (std::ranges::any_of(blockAt(index), isUnwanted))
                index -= edit(index, [&](Block& block) { std::erase_if(block, isUnwanted); }) ? 0U : 1U;
        }
    }

    /// Moves the items from `firstNot(isBefore)` on to the end of `tail`.
    template <typename Predicate>
    void moveTail(Predicate isBefore, std::vector<Item>& tail)
    {
        if (empty() || isBefore(back()))
            return;
        for (Cursor item = firstNot(isBefore); !item.atEnd(); ++item, --m_size)
            tail.push_back(*item);
        if (const std::size_t index = firstBlockNot(isBefore); index < m_full.size()) {
            m_open = *m_full[index];
            m_full.resize(index);
            m_lasts.erase(m_lasts.begin() + static_cast<std::ptrdiff_t>(index), m_lasts.end());
        }
        m_open.erase(std::ranges::partition_point(m_open, isBefore), m_open.end());
    }

    /// Removes the whole blocks in front of `firstNot(isBefore)`.
    template <typename Predicate>
    void dropBlocksBefore(Predicate isBefore)
    {
        const auto count = static_cast<std::ptrdiff_t>(firstBlockNot(isBefore));
        std::for_each_n(m_full.begin(), count, [this](const auto& block) { m_size -= block->size(); });
        m_full.erase(m_full.begin(), m_full.begin() + count);
        m_lasts.erase(m_lasts.begin(), m_lasts.begin() + count);
    }

private:
    [[nodiscard]] const Block& blockAt(std::size_t index) const
    {
        return index < m_full.size() ? *m_full[index] : m_open;
    }

    template <typename Predicate>
    [[nodiscard]] std::size_t firstBlockNot(Predicate isBefore) const
    {
        return static_cast<std::size_t>(std::ranges::partition_point(m_lasts, isBefore) - m_lasts.begin());
    }

    /// Returns false if that emptied a full block, which is then gone.
    template <typename Change>
    bool edit(std::size_t index, Change change)
    {
        Block block = blockAt(index);
        m_size -= block.size();
        change(block);
        m_size += block.size();
        block.shrink_to_fit();
        if (index == m_full.size()) {
            m_open = std::move(block);
        } else if (block.empty()) {
            m_full.erase(m_full.begin() + static_cast<std::ptrdiff_t>(index));
            m_lasts.erase(m_lasts.begin() + static_cast<std::ptrdiff_t>(index));
            return false;
        } else {
            m_lasts[index] = block.back();
            m_full[index] = std::make_shared<const Block>(std::move(block));
        }
        return true;
    }

    std::vector<std::shared_ptr<const Block>> m_full; // none is empty
    std::vector<Item> m_lasts;                        // each one's last item, side by side for a quick search
    Block m_open;
    std::size_t m_size = 0;
};

} // namespace stepscope
